#!/usr/bin/env node
// `qiju-engine` for LiGround, which passes no arguments and files an engine without UCI_Variant under chess.
import { speakOnStdio } from "../node/stdio-engine.ts";
import { endQuietlyOnClosedPipe } from "./shared/report.ts";

endQuietlyOnClosedPipe();
speakOnStdio({ declaresVariant: true });
