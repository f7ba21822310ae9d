package exact3

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"

	"game2048/internal/disk"
)

// The cache is a zip file with a member for each layer, so that an answer reads only the
// layers that it needs, and each has a checksum. Whatever can't be read is solved again.
const (
	// cacheVersion must be raised by any change to a packed board or to a chance.
	cacheVersion = 1
	slotBytes    = 8
	// worthKeeping is about as many boards as are solved in the time that writing the cache takes.
	worthKeeping = 100_000
)

func (s *Solver) cachePath() string {
	return filepath.Join(s.cacheDir, fmt.Sprintf("solved-3x3-%v.zip", s.goal))
}

func (s *Solver) memberName(layer int) string {
	return fmt.Sprintf("v%d-goal%v-layer%d", cacheVersion, s.goal, layer)
}

// readLayer returns a layer's slots as bytes, or none.
func (s *Solver) readLayer(layer int) []byte {
	if s.cacheDir == "" || !disk.IsRegular(s.cachePath()) {
		return nil
	}
	archive, err := zip.OpenReader(s.cachePath())
	if err != nil {
		return nil
	}
	defer func() { _ = archive.Close() }()
	i := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == s.memberName(layer) })
	if i < 0 {
		return nil
	}
	member, err := archive.File[i].Open()
	if err != nil {
		return nil
	}
	data, err := io.ReadAll(member)
	if err != nil {
		return nil
	}
	return data
}

// layer fills a layer from the cache, the first time that it is needed.
func (s *Solver) layer(n int) *layer {
	l := &s.layers[n]
	if l.slots == nil {
		data := s.readLayer(n)
		l.used = len(data) / slotBytes
		l.reserve(l.used)
		for i := range l.used {
			bits := binary.LittleEndian.Uint64(data[i*slotBytes:])
			board := packed(bits >> 32)
			*l.find(board) = slot{board, math.Float32frombits(uint32(bits))}
		}
	}
	return l
}

// SaveCache writes the cache, if enough has been solved to be worth it. Failing only costs a later
// process time, so it is not told.
func (s *Solver) SaveCache() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cacheDir == "" || s.solved < worthKeeping {
		return
	}
	lock, err := disk.TryLock(s.cachePath() + ".lock")
	if err != nil {
		return
	}
	defer lock.Release()
	// Load every layer first, so that the new file keeps what the old one had.
	for n := range s.layers {
		s.layer(n)
	}
	_ = disk.ReplaceWith(s.cachePath(), s.writeLayers)
}

func (s *Solver) writeLayers(file io.Writer) error {
	archive := zip.NewWriter(file)
	var data []byte
	for n, l := range s.layers {
		data = data[:0]
		for _, slot := range l.slots {
			if slot.board != 0 && slot.risk != unsolved {
				data = binary.LittleEndian.AppendUint64(data, uint64(slot.board)<<32|uint64(math.Float32bits(slot.risk)))
			}
		}
		member, err := archive.CreateHeader(&zip.FileHeader{Name: s.memberName(n), Method: zip.Store})
		if err == nil {
			_, err = member.Write(data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
