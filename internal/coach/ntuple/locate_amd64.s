#include "go_asm.h"
#include "textflag.h"

// locateAVX2 is locatePortably with a tuple's eight symmetries in one register.
TEXT ·locateAVX2(SB), NOSPLIT, $0-40
	// Y0 gets one tile a byte, up to TopTile, in each of its halves.
	MOVQ         $0x0F0F0F0F0F0F0F0F, AX
	VMOVQ        AX, X1
	VMOVQ        board+0(FP), X0
	VPSRLQ       $4, X0, X2
	VPAND        X1, X0, X0
	VPAND        X1, X2, X2
	VPUNPCKLBW   X2, X0, X0
	MOVL         $const_TopTile, AX
	VMOVD        AX, X1
	VPBROADCASTB X1, X1
	VPMINUB      X1, X0, X0
	VINSERTI128  $1, X0, Y0, Y0

	// Y3 multiplies the two direct tiles by 1 and 16. Y5 is -1.
	MOVL         $0x1001, AX
	VMOVD        AX, X3
	VPBROADCASTD X3, Y3
	VPCMPEQD     Y5, Y5, Y5

	MOVQ tuples_base+8(FP), SI
	MOVQ tuples_len+16(FP), CX
	MOVQ places+32(FP), DI

tuple:
	VPSHUFB    tupleLanes_hashed(SI), Y0, Y1
	VPSUBD     Y5, Y1, Y1
	VPMULLD    tupleLanes_multiplier(SI), Y1, Y1
	VPSRLVD    tupleLanes_shift(SI), Y1, Y1
	VPADDD     tupleLanes_offset(SI), Y1, Y1
	VPSHUFB    tupleLanes_direct(SI), Y0, Y2
	VPMADDUBSW Y3, Y2, Y2
	VPADDD     Y2, Y1, Y1
	VMOVDQU    Y1, (DI)
	ADDQ       $tupleLanes__size, SI
	ADDQ       $32, DI
	DECQ       CX
	JNZ        tuple
	VZEROUPPER
	RET

#define PREFETCH(offset) \
	MOVL       offset(SI), DX; \
	IMULQ      BX, DX;         \
	PREFETCHT0 (AX)(DX*1)

// prefetch takes places in fours.
TEXT ·prefetch(SB), NOSPLIT, $0-40
	MOVQ table+0(FP), AX
	MOVQ weightSize+8(FP), BX
	MOVQ places_base+16(FP), SI
	MOVQ places_len+24(FP), CX

four:
	PREFETCH(0)
	PREFETCH(4)
	PREFETCH(8)
	PREFETCH(12)
	ADDQ $16, SI
	SUBQ $4, CX
	JG   four
	RET
