import type { JSX } from "preact";
import { strings } from "../../../strings";
import type { Recipe, RecipeView, Stack } from "../../../wire";
import { countOf } from "../play/kinds";
import { Icon, Key, Panel } from "./parts";

interface Props {
  recipes: RecipeView[];
  pack: Stack[];
  onCraft(recipe: Recipe): void;
  onClose(): void;
}

export const affords = (pack: Stack[], { costs }: RecipeView): boolean =>
  costs.every(({ item, count }) => countOf(pack, item) >= count);

export function Crafting({ recipes, pack, onCraft, onClose }: Props): JSX.Element {
  const words = strings.campfire;
  return (
    <Panel title={words.craft} kind="cf-crafting" onClose={onClose}>
      {recipes.map((view, index) => (
        <button
          key={view.recipe}
          class="cf-recipe"
          aria-disabled={!affords(pack, view)}
          onClick={() => onCraft(view.recipe)}
        >
          <Icon of={view.recipe} />
          <b>
            {words.recipes[view.recipe]} <Key name={index + 1} />
          </b>
          <span class="cf-costs">
            {view.costs.map(({ item, count }) => {
              const has = countOf(pack, item);
              return (
                <span key={item} class={has < count ? "short" : undefined}>
                  <Icon of={item} alt={words.items[item]} />
                  {has < count ? `${has}/${count}` : count}
                </span>
              );
            })}
          </span>
          <span class="cf-purpose">{words.purposes[view.recipe]}</span>
        </button>
      ))}
    </Panel>
  );
}
