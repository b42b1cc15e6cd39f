import type { VNode } from "preact";
import { TECHNIQUES, type Technique } from "../../../lab/search.ts";
import { t } from "../../i18n/locale.ts";
import { Segmented, Switch } from "../../ui/inputs.tsx";
import { DEPTHS, type Experiment, showExperiment } from "./address.ts";

export function SwitchesTab({ experiment }: { experiment: Experiment }): VNode {
  const { depth, on } = experiment;
  const set = (name: Technique, checked: boolean): void =>
    showExperiment({
      ...experiment,
      on: TECHNIQUES.filter((other) => (other === name ? checked : on.includes(other))),
    });
  return (
    <div class="scroll">
      <div class="section">
        <Segmented
          label={t.lab.depth}
          value={depth}
          options={DEPTHS.map((plies) => [plies, String(plies)])}
          onChange={(plies) => showExperiment({ ...experiment, depth: plies })}
        />
      </div>
      <div class="section lab-switches">
        <Switch
          label={t.lab.minimax}
          checked={on.length === 0}
          onChange={(plain) => showExperiment({ ...experiment, on: plain ? [] : ["alphaBeta"] })}
        />
        <p class="muted small">{t.lab.minimaxIdea}</p>
        {TECHNIQUES.map((name) => (
          <div key={name}>
            <Switch
              label={t.lab.techniques[name]}
              checked={on.includes(name)}
              onChange={(checked) => set(name, checked)}
            />
            <p class="muted small">{t.lab.ideas[name]}</p>
          </div>
        ))}
      </div>
    </div>
  );
}
