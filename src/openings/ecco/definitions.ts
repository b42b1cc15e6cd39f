// The moves that earn each code of ECCO 2004, by xqbase.com: see NOTICE.

/**
 * A code, Red's moves, and Black's after a semicolon. Each side's part is matched against the beginning of that
 * side's own moves. `a/b` is either move; `{a b}` is both, in any order; `{a b + x y}` also lets x and y come
 * before the last of them, and `*` any move. A code may have several lines. A00 is whatever matches none.
 */
export const DEFINITIONS: string = `
A01 f0e1
A02 h0i2
A03 h2i2
A04 h2h4
A05 h2h6
A06 h2g2
A07 h2c2
A08 i3i4
A10 g0e2
A11 g0e2 ; g9e7
A12 g0e2 ; c9e7
A13 g0e2 ; h9g7
A14 g0e2 ; b9c7
A15 g0e2 g3g4 ; b9c7
A16 g0e2 c3c4 ; b9c7
A20 g0e2 ; h7f7
A21 g0e2 ; b7d7
A22 g0e2 b0c2 ; b7d7
A23 g0e2 b0a2 ; b7d7
A24 g0e2 a0a1 ; b7d7
A25 g0e2 g3g4 ; b7d7
A26 g0e2 c3c4 ; b7d7
A27 g0e2 ; h7e7
A28 g0e2 h0g2 {b0c2 + i0h0 g3g4 c3c4} ; h7e7
A28 g0e2 b0c2 {h0g2 + g3g4 c3c4} ; h7e7
A29 g0e2 ; b7e7
A30 g0e2 ; h7d7
A31 g0e2 h0g2 ; h7d7
A32 g0e2 h0g2 i0h0 ; h7d7 h9g7 g6g5
A33 g0e2 h0g2 i0h0 h2i2 ; h7d7 h9g7 g6g5
A34 g0e2 h0g2 i0h0 c3c4 ; h7d7 h9g7 g6g5
A35 g0e2 ; b7f7
A36 g0e2 ; g6g5
A37 g0e2 b0c2 ; g6g5
A38 g0e2 c3c4 ; g6g5
A39 g0e2 ; c6c5
A40 h0g2
A41 h0g2 ; g6g5
A42 h0g2 h2i2 ; g6g5
A43 h0g2 b2d2 ; g6g5
A44 h0g2 b2e2 ; g6g5
A45 h0g2 c3c4 ; g6g5
A50 h2f2
A51 h2f2 ; h9g7
A52 h2f2 ; b7e7
A53 h2f2 b0c2 {h0g2 + a0b0 g3g4 c3c4} ; b7e7 b9c7
A54 h2f2 ; g6g5
A60 h2d2
A61 h2d2 ; h9g7
A62 h2d2 ; i9i8
A63 h2d2 ; h7e7
A64 h2d2 h0g2 i0h0 ; h7e7
A65 h2d2 h0g2 i0h0 ; h7e7 {h9g7 i9i8}
B00 h2e2
B01 h2e2 ; b9c7
B02 h2e2 h0g2 i0h0 ; b9c7 g6g5/c6c5 f9e8/d9e8
B03 h2e2 h0g2 i0h0 ; b9c7 g6g5/c6c5 i9i7
B04 h2e2 ; b9c7 b7a7
B05 h2e2 ; h9g7
B06 h2e2 ; h9g7 {i9i8 + g6g5 c6c5}
B07 h2e2 ; h9g7 {i9h9 h7h3 + g6g5 c6c5}
B10 h2e2 ; b9c7 h9i7/i9i8
B11 h2e2 ; b9c7 h7f7 h9i7/i9i8
B12 h2e2 h0g2 i0h0 ; b9c7 i9i8 i8d8
B13 h2e2 h0g2 i0h0 b2b4 ; b9c7 i9i8 i8d8
B14 h2e2 h0g2 i0h0 c3c4 ; b9c7 i9i8 i8d8
B20 h2e2 ; h9g7 {i9h9 h7i7 + g6g5 c6c5}
B21 h2e2 {c0a2 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {i9h9 h7i7 h9h4 + g6g5 c6c5}
B22 h2e2 {i0i1 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {i9h9 h7i7 + g6g5 c6c5}
B23 h2e2 {b2b4 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {i9h9 h7i7 + g6g5 c6c5}
B24 h2e2 {b2b6 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {i9h9 h7i7 + g6g5 c6c5}
B25 h2e2 {g3g4 c3c4 + h0g2 b0c2} ; h9g7 {i9h9 h7i7 + g6g5 c6c5}
B30 h2e2 ; b9c7 {h7f7 + g9e7 c9e7 g6g5 c6c5} {h9g7 + *}
B31 h2e2 ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B32 h2e2 c3c4 b0c2 ; h9g7/b9c7 h7f7
B33 h2e2 {h0h6 + h0g2 b0c2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B34 h2e2 {i0i1 + h0g2 b0c2 b0a2 g3g4 c3c4} ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B35 h2e2 {b2b4 + h0g2 b0c2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B36 h2e2 {b2b6 + h0g2 b0c2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B40 h2e2 {b2d2 + h0g2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B41 h2e2 h0g2 i0h0 {b2d2 b0c2 + g3g4 c3c4} ; b9c7 h7f7 h9g7
B42 h2e2 h0g2 i0h0 b2d2 {b0c2 + g3g4 c3c4} ; b9c7 h7f7 h9g7 a9b9
B43 h2e2 h0g2 i0h0 b2d2 {b0c2 + g3g4 c3c4} ; b9c7 h7f7 h9g7 a9b9 b7a7
B44 h2e2 h0g2 i0h0 b2d2 {b0c2 + g3g4 c3c4} ; b9c7 h7f7 h9g7 a9b9 b7a7 g6g5
B45 h2e2 h0g2 i0h0 {b2d2 b0a2 + g3g4 c3c4} ; b9c7 h7f7 h9g7
B50 h2e2 {b2c2 + h0g2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 + g9e7 c9e7 g6g5 c6c5}
B51 h2e2 {b2c2 + h0g2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 i9h9 + g9e7 c9e7 g6g5 c6c5}
B52 h2e2 {b2c2 + h0g2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 i9i8 + g9e7 c9e7 g6g5 c6c5}
B53 h2e2 {b2c2 + h0g2 b0a2 i0h0 g3g4 c3c4} ; {b9c7 h7f7 h9g7 a9b9 + g9e7 c9e7 g6g5 c6c5}
B54 h2e2 {h0g2 i0h0 g3g4 b0a2} b2c2 ; {b9c7 h7f7 h9g7 c6c5}
B55 h2e2 {h0g2 i0h0 g3g4 b0a2} b2c2 a0b0 ; {b9c7 h7f7 h9g7 c6c5} g9e7 a9b9 b7b3
B56 h2e2 {h0g2 i0h0 g3g4 b0a2} b2c2 a0b0 c3c4 g4g5 ; {b9c7 h7f7 h9g7 c6c5} g9e7 a9b9 b7b3 c5c4
C00 h2e2 ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C01 h2e2 {b0c2 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C02 h2e2 {b0c2 c2d4 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C03 h2e2 {b0c2 e3e4 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C04 h2e2 {b0c2 e3e4 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 h7h3 b7b3 + i9h9 g6g5 c6c5}
C05 h2e2 {b0a2 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C06 h2e2 {b0a2 a0a1 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C10 h2e2 {i0i1 + h0g2 b0c2 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C11 h2e2 {i0i1 b0c2 c2d4 + h0g2 i1f1 i1d1 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C12 h2e2 {i0i1 b2b4 + h0g2 b0c2 i1f1 i1d1 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C13 h2e2 {i0i1 b2a2 + h0g2 b0c2 i1f1 i1d1 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C14 h2e2 {i0i1 e3e4 + h0g2 b0c2 i1f1 i1d1 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C15 h2e2 {h0g2 i0h0 h0h4 + g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C16 h2e2 {h0g2 i0h0 h0h4 b0c2/b0a2 + g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C17 h2e2 {h0g2 i0h0 h0h6 + g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C18 h2e2 {h0g2 i0h0 h0h6 b0c2 + g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C19 h2e2 {h0g2 i0h0 h0h6 b0a2 + g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C20 h2e2 {h0g2 i0h0 h0h6 b0c2} ; {h9g7 i9h9 g6g5 b9c7 c6c5}
C21 h2e2 {h0g2 i0h0 h0h6 b0c2} a0a1 ; {h9g7 i9h9 g6g5 b9c7 c6c5}
C22 h2e2 {h0g2 i0h0 h0h6 b0c2} a0a1 h6h4 ; {h9g7 i9h9 g6g5 b9c7 c6c5} b7b6 c9e7
C23 h2e2 {h0g2 i0h0 h0h6 b0c2} a0a1 h6h4 g3g4 ; {h9g7 i9h9 g6g5 b9c7 c6c5} b7b6 c9e7
C24 h2e2 {h0g2 i0h0 h0h6 b0c2} a0a1 h6h4 c3c4 ; {h9g7 i9h9 g6g5 b9c7 c6c5} b7b6 c9e7
C25 h2e2 {h0g2 i0h0 h0h6 b0c2} a0a1 h6h4 {g3g4 c3c4} ; {h9g7 i9h9 g6g5 b9c7 c6c5} b7b6 c9e7
C30 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7}
C31 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7} f9e8/d9e8
C32 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7} g9e7/c9e7
C33 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7} a9a8
C34 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7} b7b3
C35 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7} g7f5
C36 h2e2 {h0g2 i0h0 h0h6 c3c4} b0c2 ; {h9g7 i9h9 g6g5 b9c7} g7f5
C37 h2e2 {h0g2 i0h0 h0h6 c3c4} b0c2 ; {h9g7 i9h9 g6g5 b9c7} g7f5 c9e7
C38 h2e2 {h0g2 i0h0 h0h6 c3c4} b0c2 b2b3 ; {h9g7 i9h9 g6g5 b9c7} g7f5 c9e7
C39 h2e2 {h0g2 i0h0 h0h6 c3c4} b0c2 b2a2 ; {h9g7 i9h9 g6g5 b9c7} g7f5 c9e7
C40 h2e2 {h0g2 i0h0 h0h6 c3c4} ; {h9g7 i9h9 g6g5 b9c7} h7i7
C41 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8
C42 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0c2 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8
C43 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0c2 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8 d9e8
C44 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0c2 c2d4 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8 d9e8
C45 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0c2 b2a2 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8 d9e8
C46 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0c2 b2a2 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8 d9e8 a9b9
C46 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0c2 b2a2 g6f6 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8 d9e8 i8g8 a9b9
C47 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b0a2 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8
C48 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 b2d2 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8
C49 h2e2 {h0g2 i0h0 h0h6 c3c4} h6g6 e3e4 ; {h9g7 i9h9 g6g5 b9c7} h7i7 i7i8
C50 h2e2 {b2d2 + b0c2 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C51 h2e2 {b0a2 b2d2 + h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C52 h2e2 {h0g2 i0h0 b0a2 b2d2} a0b0 ; {h9g7 i9h9 g6g5 b9c7} a9b9
C53 h2e2 {h0g2 i0h0 b0a2 b2d2} a0b0 ; {h9g7 i9h9 g6g5 b9c7} a9b9 b7b3
C54 h2e2 {h0g2 i0h0 h0h6 b2d2 + b0a2 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C55 h2e2 {h0g2 i0h0 h0h6 b2d2} ; {h9g7 i9h9 g6g5 b9c7} a9b9
C56 h2e2 {h0g2 i0h0 h0h6 b2d2} ; {h9g7 i9h9 g6g5 b9c7} c6c5
C60 h2e2 {b2c2 + b0a2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C61 h2e2 {h0g2 i0h0 b0a2 b2c2} ; {h9g7 i9h9 g6g5 b9c7}
C62 h2e2 {h0g2 i0h0 b0a2 b2c2} ; {h9g7 i9h9 g6g5 b9c7} a9b9
C63 h2e2 {h0g2 i0h0 b0a2 b2c2} a0b0 ; {h9g7 i9h9 g6g5 b9c7} a9b9
C64 h2e2 {h0g2 i0h0 b0a2 b2c2} a0b0 ; {h9g7 i9h9 g6g5 b9c7} a9b9 h7h3
C65 h2e2 {h0g2 i0h0 b0a2 b2c2} a0b0 ; {h9g7 i9h9 g6g5 b9c7} a9b9 b7b5
C66 h2e2 {h0g2 i0h0 b0a2 b2c2} a0b0 ; {h9g7 i9h9 g6g5 b9c7} a9b9 b7b3
C67 h2e2 {h0g2 i0h0 b0a2 b2c2} ; {h9g7 i9h9 g6g5 b9c7} b7b5
C68 h2e2 {b2c2 c3c4 + h0g2 b0a2 i0h0 h0h6} ; {h9g7 b9c7 g6g5 + i9h9}
C70 h2e2 {b2c2 + b0a2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 c6c5 + i9h9}
C71 h2e2 {b2c2 + b0a2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 c6c5 c7b5 + i9h9}
C72 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5}
C73 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} a0a1 ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5}
C74 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} a0a1 ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5} g9e7
C75 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} a0a1 g2f4 ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5} g9e7
C76 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} a0a1 h0h4 ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5} g9e7
C77 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} a0a1 ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5} c9e7
C78 h2e2 {h0g2 i0h0 g3g4 b0a2 b2c2} a0a1 ; {h9g7 i9h9 b9c7 c6c5 a6a5 c7b5} a5a4
C80 h2e2 {b2b4 + b0c2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C81 h2e2 {b2b4 + b0c2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 g9e7 + i9h9 g6g5 c6c5}
C82 h2e2 {b2b4 + b0c2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 g9e7 a9a8 + i9h9 g6g5 c6c5}
C83 h2e2 {b2b4 + b0c2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 g9e7 h7h5 + i9h9 g6g5 c6c5}
C84 h2e2 {b2b4 + b0c2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 c9e7 + i9h9 g6g5 c6c5}
C85 h2e2 {h0g2 c3c4 b0c2 b2b4} c2d4 ; {h9g7 i9h9 g6g5 b9c7} g7h5
C86 h2e2 {h0g2 c3c4 b0c2 b2b4} c2d4 i0i1 ; {h9g7 i9h9 g6g5 b9c7} g7h5
C90 h2e2 {b2b6 + b0c2 b0a2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
C91 h2e2 {g3g4 b2b6 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 + i9h9}
C92 h2e2 {g3g4 b2b6 b0c2 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 + i9h9}
C93 h2e2 {g3g4 b2b6 b0a2 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 + i9h9}
C94 h2e2 {g3g4 b2b6 b0a2 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 f9e8/d9e8 + g9e7 c9e7 i9h9}
C95 h2e2 {g3g4 b2b6 b0a2 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 g6g5 + g9e7 c9e7 i9h9}
C96 h2e2 {g3g4 b2b6 b0a2 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 a6a5 + g9e7 c9e7 i9h9}
C97 h2e2 {g3g4 b2b6 b0a2 + h0g2 i0h0 h0h6} b6c6 ; {h9g7 b9c7 c6c5 a6a5 + g9e7 c9e7 i9h9}
C98 h2e2 {g3g4 b2b6 b6c6 + h0g2 i0h0 h0h6} ; {h9g7 b9c7 c6c5 + i9h9}
C99 h2e2 {b2a2 + b0c2 h0h6 h0g2 i0h0 g3g4 c3c4} ; {h9g7 b9c7 + i9h9 g6g5 c6c5}
D00 h2e2 ; h7e7
D01 h2e2 h0g2 ; h7e7 {i9i8 + h9g7}
D02 h2e2 h0g2 ; h7e7 h9g7 i9h9
D03 h2e2 i0i1 ; h7e7
D03 h2e2 h0g2 i0i1 ; h7e7 h9g7
D04 h2e2 {i0i1 + h0g2} ; h7e7 h9g7 i9h9
D05 h2e2 {i0i1 + h0g2} ; h7e7 h9g7 i9h9 h9h5
D10 h2e2 h0g2 i0h0 ; h7e7 h9g7
D11 h2e2 h0g2 i0h0 ; h7e7 h9g7 {i9i8 + b9c7 g6g5 c6c5}
D12 h2e2 h0g2 i0h0 ; h7e7 h9g7 {a9a8 + b9c7 g6g5 c6c5}
D13 h2e2 h0g2 i0h0 ; h7e7 h9g7 {i9h9 + b9c7 g6g5 c6c5}
D14 h2e2 h0g2 i0h0 ; h7e7 h9g7 {b7b3 + b9c7 g6g5 c6c5}
D15 h2e2 h0g2 i0h0 ; h7e7 h9g7 {b7a7 + b9c7 g6g5 c6c5}
D20 h2e2 h0g2 i0h0 ; h7e7 {h9g7 i9i8}
D21 h2e2 h0g2 i0h0 f0e1/d0e1 ; h7e7 {h9g7 i9i8}
D22 h2e2 h0g2 i0h0 b0a2 ; h7e7 {h9g7 i9i8}
D23 h2e2 h0g2 i0h0 {h0h4 + b0c2} ; h7e7 {h9g7 i9i8}
D24 h2e2 h0g2 i0h0 {h0h6 + b0c2} ; h7e7 {h9g7 i9i8}
D25 h2e2 h0g2 i0h0 b2d2 ; h7e7 {h9g7 i9i8}
D26 h2e2 h0g2 i0h0 {g3g4 + b0c2} ; h7e7 {h9g7 i9i8}
D27 h2e2 h0g2 i0h0 {c3c4 + b0c2} ; h7e7 {h9g7 i9i8}
D28 h2e2 h0g2 i0h0 {g3g4 c3c4 + b0c2} ; h7e7 {h9g7 i9i8}
D29 h2e2 h0g2 i0h0 {g3g4 c3c4 + b0c2} ; h7e7 {h9g7 i9i8} {a9a8 + b9c7 i8d8}
D30 h2e2 ; h9g7 {i9h9 h7h3 b7e7 + g6g5 c6c5}
D31 h2e2 h0g2 i0h0 g3g4 ; h9g7 i9h9 h7h3 b7e7
D32 h2e2 h0g2 i0h0 g3g4 g2f4 ; h9g7 i9h9 h7h3 b7e7
D33 h2e2 h0g2 i0h0 g3g4 b0c2 ; h9g7 i9h9 h7h3 b7e7
D34 h2e2 h0g2 i0h0 g3g4 b0a2 ; h9g7 i9h9 h7h3 b7e7
D35 h2e2 h0g2 i0h0 g3g4 b2b7 ; h9g7 i9h9 h7h3 b7e7
D36 h2e2 h0g2 i0h0 g3g4 c3c4 ; h9g7 i9h9 h7h3 b7e7
D40 h2e2 ; h9g7 {i9h9 h7i7 b7e7 + h9h4 g6g5 c6c5}
D41 h2e2 {e3e4 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {i9h9 h7i7 h9h4 + g6g5 c6c5} b7e7
D42 h2e2 {a0b0 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {i9h9 h7i7 b7e7 + h9h4 g6g5 c6c5}
D43 h2e2 {g3g4 c3c4 + h0g2 b0c2} ; h9g7 {i9h9 h7i7 b7e7 + h9h4 g6g5 c6c5}
D50 h2e2 ; b7e7
D51 h2e2 ; h9g7 {b7e7 + i9h9 g6g5 c6c5}
D52 h2e2 {i0h0 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {b7e7 + i9h9 g6g5 c6c5}
D53 h2e2 {i0h0 h0h6 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {b7e7 + i9h9 g6g5 c6c5}
D54 h2e2 {a0b0 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {b7e7 + i9h9 g6g5 c6c5}
D55 h2e2 {a0b0 i0h0 + h0g2 b0c2 g3g4 c3c4} ; h9g7 {b7e7 + i9h9 g6g5 c6c5}
E00 g3g4
E01 g3g4 ; c9e7/g9e7
E02 g3g4 h0g2 ; c9e7/g9e7
E03 g3g4 ; h7e7/b7e7
E04 g3g4 ; h7f7/b7d7/h7d7/b7f7
E05 g3g4 ; b7g7
E06 g3g4 ; b9c7
E07 g3g4 h0g2 ; b9c7
E08 g3g4 c3c4 ; b9c7
E09 g3g4 c3c4 ; b9c7 h7g7
E10 g3g4 ; h7g7
E11 g3g4 g0e2/c0e2 ; h7g7
E12 g3g4 h2e2 ; h7g7
E13 g3g4 b2e2 ; h7g7
E14 g3g4 b2e2 ; h7g7 c9e7
E15 g3g4 b2e2 h0i2 ; h7g7 c9e7
E16 g3g4 b2e2 h0i2 ; h7g7 c9e7 h9i7
E17 g3g4 b2e2 ; h7g7 b7e7
E20 g3g4 b2e2 ; h7g7 g9e7
E21 g3g4 b2e2 f0e1 ; h7g7 g9e7
E22 g3g4 b2e2 b0c2 ; h7g7 g9e7
E23 g3g4 b2e2 b0c2 ; h7g7 g9e7 a9a8
E24 g3g4 b2e2 b0c2 a0b0 h0g2 ; h7g7 g9e7 a9a8 a8h8 h9f8
E25 g3g4 b2e2 b0c2 a0b0 h0g2 h2i2 g2f4 ; h7g7 g9e7 a9a8 a8h8 h9f8 b9a7 f9e8
E26 g3g4 b2e2 b0c2 a0b0 h0g2 h2i2 g2f4 ; h7g7 g9e7 a9a8 a8h8 h9f8 b9a7 h8h2
E27 g3g4 b2e2 b0c2 a0b0 h0g2 h2i2 g2f4 ; h7g7 g9e7 a9a8 a8h8 h9f8 b9a7 a6a5
E30 g3g4 b2e2 b0c2 ; h7g7 g9e7 g6g5
E31 g3g4 b2e2 b0c2 h0i2/a0b0 ; h7g7 g9e7 g6g5 g5g4
E32 g3g4 b2e2 b0c2 {h0i2 a0b0} ; h7g7 g9e7 g6g5 g5g4 h9f8
E33 g3g4 b2e2 b0c2 {h0i2 a0b0} ; h7g7 g9e7 g6g5 g5g4 a9a8
E34 g3g4 b2e2 b0c2 {h0i2 a0b0} f0e1 ; h7g7 g9e7 g6g5 g5g4 a9a8
E35 g3g4 b2e2 b0c2 {h0i2 a0b0} b0b4 ; h7g7 g9e7 g6g5 g5g4 a9a8
E36 g3g4 b2e2 b0c2 {h0i2 a0b0} i0h0 ; h7g7 g9e7 g6g5 g5g4 a9a8
E37 g3g4 b2e2 h0i2 ; h7g7 g9e7
E38 g3g4 b2e2 e2e6 ; h7g7 g9e7
E40 g3g4 ; c6c5
E41 g3g4 h0g2 ; c6c5
E42 g3g4 h0g2 ; {c6c5 b9c7}
E43 g3g4 h0g2 g0e2/c0e2 ; {c6c5 b9c7}
E44 g3g4 h0g2 i0i1 ; {c6c5 b9c7}
E45 g3g4 h0g2 h2i2 ; {c6c5 b9c7}
E46 g3g4 b2c2 ; c6c5
E47 g3g4 b2c2 ; c6c5 b7e7
E48 g3g4 b2c2 ; c6c5 h7e7
`;
