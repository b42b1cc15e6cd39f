import { Option } from "commander";
import { ECCO_LANGUAGES } from "../../openings/ecco/names.ts";

export function openingLanguageOption(): Option {
  return new Option("--language <tag>", "of the names of openings (default: Chinese)").choices(
    ECCO_LANGUAGES,
  );
}
