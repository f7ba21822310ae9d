package main

import "game2048/internal/coach/ntuple"

// A trace is short, so that its weights are still in the cache when it is learned.
const traceLength = 32

// objective says what a network learns to predict, by TD(λ).
type objective struct {
	// output turns the sum of weights into a prediction.
	output func(sum float32) float32
	// A board is worth reward, plus discount times the board after it.
	reward, discount float32
	lambda           float32
}

// trace is the latest boards of a game, each after its slide and before its new tile.
type trace struct {
	model *model
	objective
	rate float32

	boards [traceLength]ntuple.Features
	length int
}

// add goes on to the next board of the game.
func (t *trace) add(board *ntuple.Features) {
	if t.length == traceLength {
		t.cut(board)
	}
	t.boards[t.length] = *board
	t.length++
}

// cut learns from the trace, trusting the prediction for the board after it.
func (t *trace) cut(next *ntuple.Features) {
	t.end(t.reward + t.discount*t.output(t.model.sum(next)))
}

// cutLast is cut for a game that stops at the trace's own last board.
func (t *trace) cutLast() {
	t.length--
	t.cut(&t.boards[t.length])
}

// end learns from the trace, backwards from the true worth of its last board.
func (t *trace) end(target float32) {
	const prefetchAhead = 2
	for ; t.length > 0; t.length-- {
		if t.length > prefetchAhead {
			ntuple.Prefetch(t.model.errors, t.boards[t.length-1-prefetchAhead].Places())
		}
		board := &t.boards[t.length-1]
		predicted := t.output(t.model.sum(board))
		t.model.adjust(board, target-predicted, t.rate)
		target = t.reward + t.discount*(t.lambda*target+(1-t.lambda)*predicted)
	}
}
