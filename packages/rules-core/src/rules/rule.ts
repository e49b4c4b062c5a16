/** An entry in the rule reference. */
export interface Rule {
  title: string;
  text: string;
  /** Pitboard's own decision, where the rulebook is silent or contradicts itself. */
  ruling?: string;
}
