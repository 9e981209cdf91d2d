import type { GameName } from "../engine/catalogue";
import type { Solution } from "../engine/protocol";
import { Recent } from "./recent";
import type { Options, Row, StrategyForm } from "./schema";

export interface Question extends StrategyForm {
  game: GameName;
  options: Options;
  rows: Row[];
  past?: string[];
  first: string;
  spoilerFree: boolean;
}

export const solutions = new Recent<Question, Solution>("deduce-solutions-2", "solutions");
