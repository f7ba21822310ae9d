package main

import (
	"math"
	"unsafe"

	"game2048/internal/coach/ntuple"
)

// model is a network while it learns.
type model struct {
	layout *ntuple.Layout
	// Each slice has a place for each of the table's weights, and then one for each stage.
	weights []float32
	errors  []errorSums
}

// errorSums give a weight a learning rate of its own (temporal coherence): it
// keeps learning while its errors agree, and settles once they cancel out.
type errorSums struct{ signed, absolute float32 }

func newModel(layout *ntuple.Layout) *model {
	size := layout.Size() + ntuple.Stages
	m := &model{layout: layout, weights: make([]float32, size), errors: make([]errorSums, size)}
	useHugePages(bytesOf(m.weights))
	useHugePages(bytesOf(m.errors))
	for i := range m.errors {
		const tiny = 1e-6 // so that adjust never divides 0 by 0
		m.errors[i] = errorSums{signed: tiny, absolute: tiny}
	}
	return m
}

func (m *model) stagePlace(stage int) int { return len(m.weights) - ntuple.Stages + stage }

func (m *model) sum(f *ntuple.Features) float32 {
	w := m.weights
	total := w[m.stagePlace(f.Stage)]
	for p := f.Places(); len(p) >= ntuple.Symmetries; p = p[ntuple.Symmetries:] {
		total += ((w[p[0]] + w[p[1]]) + (w[p[2]] + w[p[3]])) + ((w[p[4]] + w[p[5]]) + (w[p[6]] + w[p[7]]))
	}
	return total
}

// adjust moves a board's sum by at most rate times its error.
func (m *model) adjust(f *ntuple.Features, err, rate float32) {
	step := err * rate / float32(len(f.Places())+1)
	size := abs(err)
	weights, errors := m.weights, m.errors[:len(m.weights)]
	adjustOne := func(place int) {
		sums := &errors[place]
		weights[place] += step * abs(sums.signed) / sums.absolute
		sums.signed += err
		sums.absolute += size
	}
	for _, place := range f.Places() {
		adjustOne(int(place))
	}
	adjustOne(m.stagePlace(f.Stage))
}

// fadeErrors halves the error sums, so that settled weights can follow a player that is still improving.
func (m *model) fadeErrors() {
	const keep = 0.5
	for i, sums := range m.errors {
		if sums.absolute > 1 {
			m.errors[i] = errorSums{signed: sums.signed * keep, absolute: sums.absolute * keep}
		}
	}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// bytesOf is a table's memory.
func bytesOf[Item float32 | errorSums](table []Item) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), len(table)*int(unsafe.Sizeof(table[0])))
}
