import { Option } from "commander";
import { ECCO_LANGUAGES } from "../../openings/ecco/names.ts";

export function openingLanguageOption(description = "of the names of openings (default: Chinese)"): Option {
  return new Option("--language <tag>", description).choices(ECCO_LANGUAGES);
}
