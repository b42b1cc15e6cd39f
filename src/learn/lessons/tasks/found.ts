// Found by scripts/lessons.ts, in random positions and in the master games: see NOTICE.
import type { MoveTask } from "../types.ts";

// biome-ignore format: one task to a line
export const FOUND = {
  "facing-generals": [
    {"goal":"mate","fen":"3k5/2P6/5a3/9/9/9/6nR1/9/9/4K4 w","line":"h3h9"},
    {"goal":"mate","fen":"9/1P1k5/3a4R/9/6b2/9/6r2/9/9/4K4 w","line":"b8c8 d8d9 i7d7"},
    {"goal":"mate","fen":"3ak4/9/4P4/9/1R7/9/9/3p5/9/4K4 w","line":"e7e8 d9e8 b5b9"},
  ],
  "double-chariots": [
    {"goal":"mate","fen":"3k2b2/4R4/3a1a3/9/2R6/9/9/9/3r5/4K4 w","line":"c5c9"},
    {"goal":"mate","fen":"3a1kb1R/4a4/9/9/4R4/9/9/8r/9/4K4 w","line":"e5f5 f9e9 i9g9"},
    {"goal":"mate","fen":"2baka3/9/1R7/3R5/9/9/9/p8/9/3K5 w","line":"d6d9 e9e8 b7b8 e8e7 d9d7"},
  ],
  "double-cannons": [
    {"goal":"mate","fen":"3akab2/9/9/9/4C4/1p7/7C1/9/9/4K4 w","line":"h3e3"},
    {"goal":"mate","fen":"5k3/4a4/3a5/8R/2C6/5C3/5p3/9/9/5K3 w","line":"i6i9 f9f8 c5f5"},
    {"goal":"mate","fen":"2b1k4/4a4/5a3/4R4/2C6/9/1C7/9/8n/5K3 w","line":"b3b9 c9a7 c5c9"},
  ],
  "smothered-cannon": [
    {"goal":"mate","fen":"3ak4/4a4/2C6/9/9/9/9/9/3p5/4K4 w","line":"c7c9"},
    {"goal":"mate","fen":"2b2k3/4a4/5a3/8R/9/9/p5C2/9/9/5K3 w","line":"i6i9 f9f8 g3f3"},
    {"goal":"mate","fen":"2bk1a3/4a4/7C1/1R7/9/9/9/5p3/9/4K4 w","line":"b6d6 d9e9 h7h9"},
  ],
  "horse-cannon": [
    {"goal":"mate","fen":"5a3/5kN2/5a3/9/9/9/r8/8C/9/5K3 w","line":"i2i8"},
    {"goal":"mate","fen":"3ak1b2/4a4/9/3N5/9/9/9/8C/2p6/4K4 w","line":"d6f7 e9f9 i2f2"},
    {"goal":"mate","fen":"3a5/3k5/9/9/N8/9/C8/9/3p5/4K4 w","line":"a5b7 d8d7 a3a7"},
  ],
  "stalemate": [
    {"goal":"mate","fen":"4k4/9/5P3/9/9/9/9/9/9/3K5 w","line":"f7f8"},
    {"goal":"mate","fen":"4k4/2P6/9/9/9/9/9/9/9/3K5 w","line":"c8d8 e9f9 d8e8"},
    {"goal":"mate","fen":"4k4/9/9/5N3/9/9/9/9/9/3K5 w","line":"d0d1 e9f9 f6d7"},
  ],
  "elbow-horse": [
    {"goal":"mate","fen":"4ka3/4a4/9/3N5/9/9/9/3R4p/9/5K3 w","line":"d6c8"},
    {"goal":"mate","fen":"3aka3/9/9/7N1/9/2n6/9/3R5/9/3K5 w","line":"h6g8 e9e8 d2d8"},
    {"goal":"mate","fen":"3k1a3/4a4/9/5N3/9/1R7/6n2/9/9/4K4 w","line":"b4d4 d9e9 f6g8"},
  ],
  "palcorner-horse": [
    {"goal":"mate","fen":"4ka3/4a4/9/9/4N4/9/9/3R5/1r7/4K4 w","line":"e5f7"},
    {"goal":"mate","fen":"3k1a3/4a4/9/9/6N2/9/7R1/9/r8/4K4 w","line":"h3d3 d9e9 g5f7"},
    {"goal":"mate","fen":"3ak4/1N5R1/5a3/9/9/9/9/7r1/9/5K3 w","line":"b8d7 e9f9 h8f8"},
  ],
  "angler-horse": [
    {"goal":"mate","fen":"4kaR2/9/3ab1N2/9/9/9/9/9/n8/4K4 w","line":"g9f9"},
    {"goal":"mate","fen":"3ak4/4a4/2N6/9/9/7p1/9/8R/9/5K3 w","line":"i2i9 e8f9 i9f9"},
    {"goal":"mate","fen":"4ka3/1R7/2N1ba3/9/9/9/5p3/9/9/3K5 w","line":"b8b9 e7c9 b9c9"},
  ],
  "tiger-silhouette": [
    {"goal":"mate","fen":"5ab2/4a4/3k5/2N6/7R1/9/9/1n7/9/5K3 w","line":"h5d5"},
    {"goal":"mate","fen":"5a3/4a4/3k5/2N6/9/9/7R1/1n7/9/5K3 w","line":"h3h7 e8f7 h7f7"},
    {"goal":"mate","fen":"5a3/3ka4/4b4/9/R8/1N4r2/9/9/9/5K3 w","line":"b4c6 d8d9 a5a9 e7c9 a9c9"},
  ],
  "double-check": [
    {"goal":"mate","fen":"4rk3/4a4/3abN3/9/9/9/9/5R3/5n3/4K4 w","line":"f7h8"},
    {"goal":"mate","fen":"3kra3/4a4/R3b4/9/9/3C5/9/9/4n4/5K3 w","line":"a7d7"},
    {"goal":"mate","fen":"3aka3/3r5/9/9/9/8C/1p3R3/9/9/5K3 w","line":"i4i9 f9e8 f3f9"},
  ],
  "iron-bolt": [
    {"goal":"mate","fen":"3ak1b2/3Pa4/4b1r2/3R5/9/9/4C4/9/9/5K3 w","line":"d8d9"},
    {"goal":"mate","fen":"1cbak4/3Ra4/4b4/3RC4/9/9/9/9/9/3K5 w","line":"d8d9 b9d9 d6d9"},
    {"goal":"mate","fen":"3ak1b2/4a4/2n1b4/4C4/9/9/3R5/3R5/9/3K5 w","line":"d3d9 c7d9 d2d9"},
  ],
  "two-devils": [
    {"goal":"mate","fen":"2b1ka3/3PaP3/9/9/9/9/7r1/4R4/9/5K3 w","line":"f8f9"},
    {"goal":"mate","fen":"4ka3/3Pa1R2/5P3/9/9/9/9/9/5r3/4K4 w","line":"d8e8 e9d9 e8e9"},
    {"goal":"mate","fen":"3k1a3/2P6/3abP3/3R5/9/9/9/9/8r/3K5 w","line":"d6d7 d9e9 d7d9 e9e8 c8d8"},
  ],
  "two-horses": [
    {"goal":"mate","fen":"4ka3/4a4/2N1N4/9/9/9/3n5/9/9/4K4 w","line":"e7g8"},
    {"goal":"mate","fen":"3a1k3/4a4/5N3/5N3/9/9/9/9/p8/4K4 w","line":"f7h8 f9f8 f6h7"},
    {"goal":"mate","fen":"4ka3/4a4/9/5N3/6N2/9/6p2/9/9/4K4 w","line":"f6d7 e9d9 d7b8 d9d8 g5e6"},
  ],
  "heaven-and-earth-cannons": [
    {"goal":"mate","fen":"4kabC1/4a3R/2nRb4/9/4C4/9/9/9/9/5K3 w","line":"i8e8"},
    {"goal":"mate","fen":"4kabC1/3na3R/4b4/9/4C4/9/9/9/9/4K4 w","line":"i8e8 e9d9 e8e9"},
    {"goal":"mate","fen":"4kab1C/4a2R1/4b4/4C3r/9/9/9/8R/9/4K4 w","line":"h8e8 e9d9 i2d2"},
  ],
  "throat-cutting": [
    {"goal":"mate","fen":"3ak4/4a4/b8/9/4R4/5R3/1C7/9/7r1/4K4 w","line":"b3b9 a7c9 e5e8"},
    {"goal":"mate","fen":"2b1ka3/4aR3/9/3rR4/4C4/9/9/9/9/4K4 w","line":"e6e8 e9d9 f8f9"},
    {"goal":"mate","fen":"3ak1b2/4a4/9/4R4/C8/9/7R1/1r7/9/4K4 w","line":"a5a9 b2b9 e6e8 e9f9 h3f3"},
  ],
  "cannons-and-chariot": [
    {"goal":"mate","fen":"5k3/4a3C/5a3/9/6R2/4p4/7C1/9/9/3K5 w","line":"g5g9 f9f8 h3h8"},
    {"goal":"mate","fen":"3a1k3/4a1C1C/4b2R1/9/9/9/r8/9/9/3K5 w","line":"h7h9 e7g9 h9g9"},
    {"goal":"mate","fen":"3aka3/8C/b6C1/9/6R2/9/9/4n4/9/4K4 w","line":"i8i9 e9e8 g5g8 e8e7 i9i7"},
  ],
  "moon-scooping": [
    {"goal":"mate","fen":"2P1R4/3k5/9/9/9/3r5/9/9/9/4K4 w","line":"e9d9"},
    {"goal":"mate","fen":"7C1/9/3k5/3r5/4R4/9/9/9/9/4K4 w","line":"h9d9 d6f6 e5d5 f6d6 d5d6"},
    {"goal":"mate","fen":"1C7/9/5k3/5r3/4R4/9/9/9/9/4K4 w","line":"b9f9 f6g6 e5f5 g6f6 f5f6"},
  ],
  "chariot-endings": [
    {"goal":"mate","fen":"9/5k3/3a5/9/9/9/R8/9/9/4K4 w","line":"a3f3"},
    {"goal":"mate","fen":"9/3ka4/4R4/9/9/9/9/9/9/4K4 w","line":"e7e8 d8d7 e8f8"},
    {"goal":"mate","fen":"R2aka3/9/9/9/9/9/9/9/9/3K5 w","line":"a9d9 e9e8 d9f9 e8e7 f9f8"},
    {"goal":"mate","fen":"R8/5k3/b8/9/6b2/9/9/9/9/4K4 w","line":"a9a7 g5i7 a7i7 f8f9 i7i8"},
  ],
  "pawn-endings": [
    {"goal":"mate","fen":"4k4/2P6/9/9/9/9/9/9/9/5K3 w","line":"c8d8"},
    {"goal":"mate","fen":"9/3P1k3/9/9/9/9/9/9/9/3K5 w","line":"d0e0 f8f7 d8e8"},
    {"goal":"mate","fen":"4k4/9/9/9/3P5/9/9/9/9/5K3 w","line":"d5d6 e9e8 d6d7 e8e9 d7d8"},
    {"goal":"mate","fen":"4k4/3Pa4/3a5/3P5/9/9/9/9/9/4K4 w","line":"d6d7 e9f9 d8e8"},
  ],
  "horse-endings": [
    {"goal":"mate","fen":"4k4/9/9/4N4/9/9/9/9/9/3K5 w","line":"e6g7"},
    {"goal":"mate","fen":"4k4/8N/9/9/9/9/9/9/9/5K3 w","line":"i8g9 e9d9 g9f7"},
    {"goal":"mate","fen":"3k5/9/9/9/9/8N/9/9/9/5K3 w","line":"f0e0 d9d8 i4h6 d8d7 h6f7"},
    {"goal":"mate","fen":"4k4/9/2N2aP2/9/9/9/9/9/9/3K5 w","line":"g7f7 e9f9 d0e0"},
  ],
  "cannon-endings": [
    {"goal":"mate","fen":"5k3/9/9/9/9/9/9/5A3/C8/4K4 w","line":"a1f1"},
    {"goal":"mate","fen":"9/5k3/9/9/9/9/9/9/3CA4/4K4 w","line":"e1f2 f8f7 d1f1"},
    {"goal":"mate","fen":"5k3/9/9/9/9/8C/9/4C4/9/4K4 w","line":"e2f2 f9f8 i4f4"},
    {"goal":"mate","fen":"3a5/3ka4/9/9/9/9/9/9/4A4/2C1K4 w","line":"c0d0 d8d7 e1d2"},
  ],
  "drawn-ending": [
    {"goal":"choose","say":"hold","fen":"3k5/9/9/9/9/9/4p4/5A3/5K3/9 w","line":"f2e1"},
    {"goal":"choose","say":"hold","fen":"3k5/9/9/9/9/9/8p/8B/5K3/9 w","line":"i2g0","others":"i2g4"},
    {"goal":"choose","say":"hold","fen":"4k4/9/9/9/9/n5B2/9/9/9/5K3 w","line":"g4e2"},
    {"goal":"choose","say":"hold","fen":"4k4/9/9/9/9/9/9/9/3KA2n1/5A3 w","line":"d1d0","others":"d1d2"},
  ],
  "hollow-cannon": [
    {"goal":"cause","fact":"hollow-cannon","fen":"4k4/9/9/5N2p/1P1N2p2/5C3/P5c1P/3A5/5r3/3K5 w","line":"f4e4"},
    {"goal":"cause","fact":"hollow-cannon","fen":"2b1k1b2/6r2/c1Na1a3/1R7/2p2n3/C8/2P5P/4B4/4A4/4KAB2 w","line":"a4e4"},
    {"goal":"cause","fact":"hollow-cannon","fen":"3aka3/2r5c/c2n5/p1C5p/2bNP1b2/9/nR6P/2C6/2N6/2BAKAB2 w","line":"c6e6"},
  ],
  "back-rank-cannon": [
    {"goal":"cause","fact":"back-rank-cannon","fen":"4kab2/CnR1a4/4b3n/pr6p/4p4/2P6/8P/C7B/4A4/2B1KA3 w","line":"a8a9"},
    {"goal":"cause","fact":"back-rank-cannon","fen":"1n2kab2/c3a4/4b1R2/p1p1pr2p/6p2/2P4C1/P5P1c/2N1C4/9/2BAKAB2 w","line":"h4h9"},
    {"goal":"cause","fact":"back-rank-cannon","fen":"4kab2/3ca4/R1n1bc3/5NP1C/5r3/4C4/9/4B4/4A4/4KAB2 w","line":"i6i9"},
  ],
  "pinned-piece": [
    {"goal":"cause","fact":"pinned-piece","fen":"3akc3/4a3R/4R4/pr5rp/5P3/9/P7P/4B2cC/9/3AKAB2 w","line":"i8i9"},
    {"goal":"cause","fact":"pinned-piece","fen":"r3kabr1/4a4/2n1b2c1/p1p1p3p/1c3np2/2P1P4/P3N1P1P/1C2C1N2/3R5/2BAKAB1R w","line":"i0h0"},
    {"goal":"cause","fact":"pinned-piece","fen":"2bakabr1/9/cr4n2/p3p3p/1n4p2/2R6/P1P1P1PcP/N1C1C1N2/9/2BAKABR1 w","line":"c4b4"},
  ],
  "crossed-pawn": [
    {"goal":"cause","fact":"crossed-pawn","fen":"5C3/9/b2ak4/p7p/2p6/P3P4/2P5P/9/4AK3/2cA5 w","line":"e4e5"},
    {"goal":"cause","fact":"crossed-pawn","fen":"2bak2n1/4a1c2/c3b4/9/p1p4n1/5NP2/P1P1P4/N3C3B/5C3/2BAKA3 w","line":"g4g5"},
    {"goal":"cause","fact":"crossed-pawn","fen":"4kab2/4a4/n3b3c/pr2n3p/4N1p2/PCP6/4P1crP/2C1B1N2/1R2A4/1R2KAB2 w","line":"c4c5"},
  ],
  "invading-horse": [
    {"goal":"cause","fact":"invading-horse","fen":"2bak2r1/4a4/c3b4/p3p3p/3N1np2/P2n5/2P1P1PcP/1C2C1N2/3R5/2BAKAB2 w","line":"d5b6"},
    {"goal":"cause","fact":"invading-horse","fen":"2bak2r1/4a4/1c2b1n2/4p2cp/1npN2p2/r8/2P1P3P/N1C1C4/5R3/2BAKABR1 w","line":"d5f6"},
    {"goal":"cause","fact":"invading-horse","fen":"3akab2/9/3cb1n2/4p3p/3N5/C2N2R2/c3P3P/1r2B4/9/3AKAB2 w","line":"d5f6"},
  ],
  "invading-chariot": [
    {"goal":"cause","fact":"invading-chariot","fen":"3akab2/9/4b1n2/p7p/n3p4/2R6/6r1P/2N1C3C/9/2BAKAB2 w","line":"c4c7"},
    {"goal":"cause","fact":"invading-chariot","fen":"2bak1b1r/4a4/n1cc2n2/2p1p3p/p3r1p2/2PR5/P3P1P1P/C1N1B1C1N/4A4/1R2KAB2 w","line":"b0b8"},
    {"goal":"cause","fact":"invading-chariot","fen":"4kab2/4a4/1c2b1n2/4p1p1p/1P7/r5P2/8P/N3C4/2R6/2BAKAB2 w","line":"c1c7"},
  ],
  "massed-attack": [
    {"goal":"cause","fact":"massed-attack","fen":"3aka3/9/2n1C1n2/p3p1N2/2p5p/2r5P/P5R2/3C5/4A4/2BAK3c w","line":"d2d7"},
    {"goal":"cause","fact":"massed-attack","fen":"2b1k4/n3an3/3ab4/p1CN5/cNp3P1p/9/2P1P3c/4C3B/9/2BAKA3 w","line":"g5g6"},
    {"goal":"cause","fact":"massed-attack","fen":"2bak4/4a4/2Ncb1n2/4p2Rp/p1p3P2/3R1r3/n1P1cr3/N3C4/3CA4/2BK1AB2 w","line":"d4d6"},
  ],
  "palace-horse": [
    {"goal":"cure","fact":"palace-horse","fen":"1rbaka3/5n3/2n1b4/p3p1p1p/9/P1P3P2/4P1c1P/N2CC4/1c2N4/1RBAKAB2 w","line":"e1c2"},
    {"goal":"cure","fact":"palace-horse","fen":"r1bakab2/9/nc4n2/p1p1p1p1p/9/2P3P2/P3r3P/1C2B2C1/4N4/R1BAKA1R1 w","line":"e1g2"},
    {"goal":"cure","fact":"palace-horse","fen":"r1bakab2/9/1cn5n/p1p1p1p2/8p/2P4R1/P3r1P1P/1C2BC3/4N4/R2AKAB2 w","line":"e1c2"},
  ],
  "shut-in-chariot": [
    {"goal":"cure","fact":"shut-in-chariot","fen":"2b1kabr1/c3a1c2/2n3n2/prN1pR2p/2P3p2/9/P3P1P1P/3CC1N2/9/R1BAKAB2 w","line":"a0a2"},
    {"goal":"cure","fact":"shut-in-chariot","fen":"1r1akab2/9/4b1n2/p3p1p1p/1P5r1/6P2/PcN1c3P/2C1C4/4A4/1RBAK1B1R w","line":"i0i2"},
    {"goal":"cure","fact":"shut-in-chariot","fen":"4kab2/2cra4/2n1bcn2/p5p1p/1r2p4/P3R1P2/2P1P3P/N2CBCN2/4A4/2BAK2R1 w","line":"e4b4"},
  ],
  "hobbled-horse": [
    {"goal":"cure","fact":"hobbled-horse","fen":"4kab2/4a4/n3bc3/C3pC2p/5np2/P1R6/Nr2P1c1P/4B1N2/9/2BAKA3 w","line":"a4a5"},
    {"goal":"cure","fact":"hobbled-horse","fen":"2baka2r/9/1cn1b2n1/p3p1p1p/2pr5/3R2P2/P1P1P3P/1CN1BC3/4A4/2BAK3R w","line":"c3c4"},
    {"goal":"cure","fact":"hobbled-horse","fen":"1rbakn3/4a4/2n1b1c2/pCp1p1R2/6p2/2P6/P3N1P1P/4B1Nr1/4A4/1R2KAB2 w","line":"g3g4"},
  ],
  "exposed-general": [
    {"goal":"cure","fact":"exposed-general","fen":"4kabC1/4a4/4b1N2/8p/9/5RP2/2P1c4/N7B/c2rAK3/9 w","line":"f1f0"},
    {"goal":"cure","fact":"exposed-general","fen":"1r3kb2/1C2a4/9/8p/1R2p1P2/2B3B2/5r2P/C8/3KA4/9 w","line":"d1d0"},
    {"goal":"cure","fact":"exposed-general","fen":"2bk5/4a4/3r5/p4RP1p/2p6/P2n1N3/4C3P/4B4/2n1AK3/6B2 w","line":"f1f0"},
  ],
  "unprotected-piece": [
    {"goal":"win","fen":"3ak4/R1r1a4/9/9/9/9/6n1P/n5N2/4A4/2B1KA3 w","line":"a8c8"},
    {"goal":"win","fen":"2b1ka3/4a4/2r6/9/2c6/5n3/2C6/3RB4/4A4/4KA3 w","line":"c3c7"},
    {"goal":"win","fen":"2b1ka2c/R3a4/9/9/9/1c7/2N3P2/3r5/4A4/2B1KA3 w","line":"e1d2"},
    {"goal":"win","fen":"3ak4/4a4/4c4/7r1/6p1C/4P4/5R2c/9/4A4/2B1KA3 w","line":"f3i3"},
  ],
  "underprotected-piece": [
    {"goal":"win","fen":"4ka3/cN2a4/3r5/9/3N4P/9/9/4B4/4A4/4KA3 w","line":"b8d7"},
    {"goal":"win","fen":"4ka3/4a4/5C3/5R3/p1b6/1r3n3/2P6/9/4A4/3AK4 w","line":"f7f4"},
    {"goal":"win","fen":"3ak4/1c2a4/2Pr5/9/6b2/9/P8/5C1N1/4A4/4KA3 w","line":"c7d7"},
    {"goal":"win","fen":"4ka3/4a4/9/2n5n/2b6/2R3Pr1/5N3/9/4A4/3AK1B2 w","line":"f3h4"},
  ],
  "ignored-threat": [
    {"goal":"win","fen":"4ka3/c3a4/7N1/4N4/9/9/9/3r5/4A4/4KAB2 b","before":"a8d8","line":"e1d2"},
    {"goal":"win","fen":"3ak4/4a4/9/8r/N7p/9/R8/4n4/4A4/4KAB2 b","before":"i6i7","line":"g0e2"},
    {"goal":"win","fen":"4ka3/N3a4/9/4p4/6b2/8r/2c1R1P2/9/4A4/3AK4 b","before":"g5i7","line":"e3c3"},
    {"goal":"win","fen":"2b1ka3/r3a4/7c1/6p2/7R1/P1C6/9/9/4A4/4KAB2 b","before":"e8d9","line":"h5h7"},
  ],
  "fork": [
    {"goal":"win","fen":"4ka3/4a4/1c2b4/5R3/1n7/9/9/9/4A4/4KA3 w","line":"f6b6 b7b8 b6b5"},
    {"goal":"win","fen":"3ak4/4a4/c8/1n7/P7C/9/9/4B4/4A4/4KA3 w","line":"a5a6 b6c8 a6a7"},
    {"goal":"win","fen":"2bak4/4a4/9/9/5c2c/9/6R2/9/4A4/4KAB2 w","line":"g3g5 i5i6 g5f5"},
    {"goal":"win","fen":"3ak4/4a4/b8/3c1c3/9/2C6/2N1P4/9/4A4/3AK1B2 w","line":"c3e4 d6d7 e4f6"},
  ],
  "skewer": [
    {"goal":"win","fen":"2brk4/9/9/9/c8/8R/9/9/4A4/4K4 w","line":"i4i9 e9e8 i9d9"},
    {"goal":"win","fen":"9/1r1k5/9/8R/c8/9/9/9/4A4/2B1K4 w","line":"i6i8 d8d7 i8b8"},
    {"goal":"win","fen":"9/1r2k4/4b4/3c4p/9/9/5R3/9/4A4/5KB2 w","line":"f3f8 e8e9 f8b8"},
    {"goal":"win","fen":"r3ka3/9/1n7/9/9/9/7C1/5N3/4A4/2B1K4 w","line":"h3h9 e9e8 h9a9"},
  ],
  "pin": [
    {"goal":"win","fen":"3k2b2/4a4/9/3n5/9/8R/9/9/4A4/4K4 w","line":"i4d4 d9d8 d4d6"},
    {"goal":"win","fen":"4ka3/9/9/4n4/2b6/9/6R2/9/4A4/4K4 w","line":"g3e3 e9e8 e3e6"},
    {"goal":"win","fen":"6R2/4kn3/3ab4/2p6/9/9/9/9/4A4/5K3 w","line":"g9g8 c6c5 g8f8"},
    {"goal":"win","fen":"5a3/2n1k4/4b4/R8/4p2P1/9/9/9/4A4/3K5 w","line":"a6a8 e5e4 a8c8"},
  ],
  "discovered-attack": [
    {"goal":"win","fen":"3ak4/2r1a4/c8/9/2C3p2/9/9/2R6/4A4/4KA3 w","line":"c5e5 a7e7 c2c8"},
    {"goal":"win","fen":"4ka3/4a4/2rc5/9/2C6/9/6P2/9/2R1A4/3AK4 w","line":"c5e5 d7e7 c1c7"},
    {"goal":"win","fen":"4ka3/2r1a4/9/p8/2C4c1/9/9/2R1B4/4A4/4KA3 w","line":"c5e5 e9d9 c2c8"},
    {"goal":"win","fen":"4ka3/4a4/2nc5/9/2N6/2P6/9/2C1B4/4A4/3AK4 w","line":"c5d7 e8d7 c2c7"},
  ],
  "winning-check": [
    {"goal":"win","fen":"4k4/9/2ra5/9/9/3N5/4C4/9/4A4/4K4 w","line":"d4e6 e9d9 e6c7"},
    {"goal":"win","fen":"3ak4/9/R8/9/6r2/4n4/9/9/4A4/5K3 w","line":"a7e7 d9e8 e7e4"},
    {"goal":"win","fen":"9/5k3/5ar2/9/p8/3N5/9/9/4A4/4K4 w","line":"d4e6 f8f9 e6g7"},
    {"goal":"win","fen":"5kb2/9/1N7/2r6/2p6/9/9/4C4/4A4/3K2B2 w","line":"b7d8 f9f8 d8c6"},
  ],
  "removed-defender": [
    {"goal":"win","fen":"3ak4/4a1rn1/9/4N2R1/6c2/9/9/9/4A4/4KA3 w","line":"e6g5 g8g5 h6h8"},
    {"goal":"win","fen":"3ak4/4a4/1r2c4/2N6/1nR6/9/4P4/9/4A4/4KAB2 w","line":"c6e7 b7e7 c5b5"},
    {"goal":"win","fen":"3ak1b2/4a4/6c2/Rn4r2/5N3/9/8P/9/4A4/4KA3 w","line":"f5g7 g6g7 a6b6"},
  ],
  "trapped-piece": [
    {"goal":"win","fen":"3ak1b2/n3a4/9/9/1R7/9/9/9/4A4/3AK4 w","line":"b5b8 a8b6 b8b6"},
    {"goal":"win","fen":"3ak4/4a3n/4b4/9/6pR1/P8/9/9/4A4/4KA3 w","line":"h5h8 i8h6 h8h6"},
    {"goal":"win","fen":"3cka3/4a4/9/n8/p3P4/9/1R7/9/4A4/3AK1B2 w","line":"b3b6 d9d4 b6a6"},
    {"goal":"win","fen":"4kab2/4a4/4n3c/7P1/6p2/8R/9/4B4/4A4/4KA3 w","line":"h6h7 i7i8 i4i8"},
  ],
  "mate-threat": [
    {"goal":"win","fen":"3ak4/4a4/7C1/9/p1N6/9/n8/9/9/3A1K3 w","line":"h7a7 e8f9 a7a3"},
    {"goal":"win","fen":"3ak4/4a4/2N3c2/9/6p2/9/2C6/4B4/9/3A1K3 w","line":"c7e6 g7c7 e6c7"},
    {"goal":"win","fen":"3ak4/4a4/9/5C3/p8/8C/n8/4B4/9/3A1K3 w","line":"f6a6 e8d7 a6a3"},
    {"goal":"win","fen":"3ak4/4a4/6n2/4p4/2N6/2C6/9/9/9/2BA1K3 w","line":"c5e6 e8d7 e6g7"},
  ],
} as const satisfies Record<string, readonly MoveTask[]>;
