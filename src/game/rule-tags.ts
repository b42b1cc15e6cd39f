// A game carries its rule set in its tags, so that every file format with tags keeps it.
import * as v from "valibot";
import { completeRules, DEFAULT_RULES, type RuleSettings, rulesSchema } from "../rules/rule-set.ts";

const TAGS = { ruleBook: "Rules", repetitions: "Repetitions", noCaptureMoves: "NoCaptureMoves" } as const;
const SETTINGS = Object.keys(TAGS) as (keyof typeof TAGS)[];

/** The rule book, and those limits that are not the usual ones. */
export function ruleTags(settings: Partial<RuleSettings>): Record<string, string> {
  const rules = completeRules(settings);
  const stated = SETTINGS.filter((name) => name === "ruleBook" || rules[name] !== DEFAULT_RULES[name]);
  return Object.fromEntries(stated.map((name) => [TAGS[name], String(rules[name])]));
}

/**
 * The settings that a game's tags state: all of them, if they name a rule book. A tag that says something
 * else, as another program's may, is passed over.
 */
export function taggedRules(tags: Readonly<Record<string, string>>): Partial<RuleSettings> {
  const stated = SETTINGS.flatMap((name) => {
    const text = Object.entries(tags).find(([tag]) => tag.toLowerCase() === TAGS[name].toLowerCase())?.[1];
    const value = name === "ruleBook" ? text?.trim().toLowerCase() : Number(text);
    return value !== undefined && v.is(rulesSchema.entries[name], value) ? [[name, value]] : [];
  });
  const rules: Partial<RuleSettings> = Object.fromEntries(stated);
  return rules.ruleBook ? completeRules(rules) : rules;
}
