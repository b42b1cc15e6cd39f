#!/usr/bin/env node
// `qiju engine` as a program of its own, for interfaces that cannot pass an argument.
import { speakOnStdio } from "../node/stdio-engine.ts";
import { endQuietlyOnClosedPipe } from "./shared/report.ts";

endQuietlyOnClosedPipe();
speakOnStdio();
