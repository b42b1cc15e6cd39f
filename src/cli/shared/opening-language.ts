import { Option } from "commander";
import { LANGUAGES } from "../../base/languages.ts";

export function openingLanguageOption(description = "of the names of openings (default: Chinese)"): Option {
  return new Option("--language <tag>", description).choices(LANGUAGES);
}
