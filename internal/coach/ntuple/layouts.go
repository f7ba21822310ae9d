package ntuple

// PlayerLayout is that of the learned player, in 17 MB. Its 4-tuples learn what
// is true in general, which leaves the 6-tuples only small corrections, so that
// their collisions do little harm. Every board uses the same few 4-tuple weights,
// so rounding those to a byte would cost a sixth of the score.
func PlayerLayout() *Layout {
	return NewLayout(24,
		Tuple{Hashed: []int{0, 1, 2, 4}, Direct: [2]int{5, 6}},
		Tuple{Hashed: []int{4, 5, 6, 7}, Direct: [2]int{8, 9}},
		Tuple{Hashed: []int{0, 1, 2, 3}, Direct: [2]int{4, 5}},
		Tuple{Hashed: []int{2, 3, 4, 9}, Direct: [2]int{5, 6}},
		Tuple{Hashed: []int{0, 1, 2, 5}, Direct: [2]int{9, 10}},
		Tuple{Hashed: []int{3, 4, 5, 6}, Direct: [2]int{7, 8}},
		Tuple{Hashed: []int{0, 1}, Direct: [2]int{2, 3}},
		Tuple{Hashed: []int{4, 5}, Direct: [2]int{6, 7}},
		Tuple{Hashed: []int{0, 1}, Direct: [2]int{4, 5}},
		Tuple{Hashed: []int{1, 2}, Direct: [2]int{5, 6}},
	).withFineTuples(4)
}

// OutlookLayout is that of each outlook network, in 0.8 MB. Its tuples are smaller
// than the player's, so that it also judges boards that it has seldom seen.
func OutlookLayout() *Layout {
	return NewLayout(19,
		Tuple{Hashed: []int{0, 1, 2}, Direct: [2]int{3, 4}},
		Tuple{Hashed: []int{4, 5, 6}, Direct: [2]int{7, 8}},
		Tuple{Hashed: []int{0, 1, 2}, Direct: [2]int{4, 5}},
		Tuple{Hashed: []int{4, 5, 6}, Direct: [2]int{8, 9}},
		Tuple{Hashed: []int{0, 1}, Direct: [2]int{2, 3}},
		Tuple{Hashed: []int{4, 5}, Direct: [2]int{6, 7}},
		Tuple{Hashed: []int{0, 1}, Direct: [2]int{4, 5}},
		Tuple{Hashed: []int{1, 2}, Direct: [2]int{5, 6}},
	)
}
