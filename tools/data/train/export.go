package main

import (
	"encoding/binary"
	"math"
	"slices"

	"game2048/internal/coach/ntuple"
)

// export returns the weights file.
func (m *model) export() []byte {
	var header ntuple.Header
	for stage := range header.Stages {
		header.Stages[stage] = fixedPoint(float64(m.weights[m.stagePlace(stage)]))
	}
	var coarse []uint8
	header.Levels, coarse = m.roundToLevels(m.layout.CoarseSize())

	weights := m.weights[m.layout.CoarseSize():m.layout.Size()]
	header.FineStep = 1
	for _, weight := range weights {
		header.FineStep = max(header.FineStep, fixedPoint(float64(abs(weight)))/math.MaxInt16+1)
	}
	fine := make([]int16, len(weights))
	for i, weight := range weights {
		fine[i] = int16(fixedPoint(float64(weight) / float64(header.FineStep)))
	}
	return ntuple.Encode(header, coarse, fine)
}

// reload replaces the model by what its weights file holds.
func (m *model) reload(file []byte) {
	var header ntuple.Header
	size, _ := binary.Decode(file, binary.LittleEndian, &header) // export wrote it
	coarse, fine := file[size:][:m.layout.CoarseSize()], file[size+m.layout.CoarseSize():]
	set := func(place int, weight int32) {
		// Start as if the weight's errors had cancelled out, so that it moves only on new evidence.
		const settled = 1000
		m.weights[place] = float32(weight) / float32(ntuple.One)
		m.errors[place] = errorSums{absolute: settled}
	}
	for place, level := range coarse {
		set(place, header.Levels[level])
	}
	for i := range len(fine) / 2 {
		set(len(coarse)+i, int32(int16(binary.LittleEndian.Uint16(fine[2*i:])))*header.FineStep)
	}
	for stage, weight := range header.Stages {
		set(m.stagePlace(stage), weight)
	}
}

// roundToLevels rounds each of the first weights to one of 256 levels.
func (m *model) roundToLevels(count int) (levels [ntuple.Levels]int32, table []uint8) {
	const bins = 1 << 14
	weights := m.weights[:count]
	lowest := float64(slices.Min(weights))
	binWidth := max(float64(slices.Max(weights))-lowest, 1) / (bins - 1)
	binOf := func(weight float32) int { return int((float64(weight) - lowest) / binWidth) }

	// Weights that are used more should be rounded more finely. Their summed errors show how much they are used.
	var use [bins]float64
	for i, weight := range weights {
		use[binOf(weight)] += math.Sqrt(float64(m.errors[i].absolute))
	}
	levelOfBin := assignLevels(use[:])

	table = make([]uint8, len(weights))
	var sums, counts [ntuple.Levels]float64
	for i, weight := range weights {
		level := levelOfBin[binOf(weight)]
		share := math.Sqrt(float64(m.errors[i].absolute))
		table[i] = level
		sums[level] += share * float64(weight)
		counts[level] += share
	}
	for level, count := range counts {
		if count > 0 {
			levels[level] = fixedPoint(sums[level] / count)
		}
	}
	return levels, table
}

// assignLevels spaces the levels by the cube root of a histogram, which gives
// the least squared error.
func assignLevels(histogram []float64) []uint8 {
	var total, below float64
	for _, count := range histogram {
		total += math.Cbrt(count)
	}
	levels := make([]uint8, len(histogram))
	for bin, count := range histogram {
		levels[bin] = uint8(min(ntuple.Levels*below/total, ntuple.Levels-1))
		below += math.Cbrt(count)
	}
	return levels
}

func fixedPoint(weight float64) int32 { return int32(math.Round(weight * float64(ntuple.One))) }
