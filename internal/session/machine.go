package session

import (
	"crypto/sha256"
	"encoding/hex"
	"hash/crc32"
	"os"

	"game2048/internal/store"
)

// thisMachine goes by the system's own ID for the computer, as a host's name may change with the network.
// That ID is private, so only a hash of it is stored.
// The hash takes in the data directory's path, which is all that tells apart computers without an ID.
func thisMachine(dataDir string) store.Machine {
	const idBytes = 8
	hash := sha256.Sum256([]byte("2048\x00" + computerID() + "\x00" + dataDir))
	host, _ := os.Hostname()
	return store.Machine{
		ID:   store.MachineID(hex.EncodeToString(hash[:idBytes])),
		Host: crc32.ChecksumIEEE([]byte(host + dataDir)),
	}
}
