/** The colours of a game. Each is any CSS colour, `var()` and `light-dark()` included. */
export interface Colors {
  /** The brand colour. By default it tints the card and the field and paints the snake and the paddle. */
  accent: string;
  /** The card around the field, and the screens over it. */
  surface: string;
  /** Text on the card. */
  text: string;
  /** The playing field. */
  field: string;
  /** The faint pattern on the field. */
  grid: string;
  /** Marks on the field that must stand out from it, such as score pop-ups. */
  ink: string;
  /** Walls, junk rows and bricks that never break. */
  wall: string;
  /** The snake and the paddle. */
  player: string;
  ball: string;
  food: string;
  /** Poison, penalties and a lost life. */
  danger: string;
  /** Bonus fruit and power-ups. */
  bonus: string;
  /** Seven colours for bricks, and for the pieces O, S, Z, L, T, J and I. A shorter list repeats. */
  blocks: readonly string[];
}

/** How shapes are drawn. */
export interface Look {
  /** Corner radius as a part of a tile's short side, from 0 to 0.5. Default: 0.24. */
  radius: number;
  /** Space between tiles as a part of the short side, from 0 to 0.5. Default: 0.07. */
  gap: number;
  /** Strength of the light and shadow on a shape, from 0 (flat) to 1. Default: 0.5. */
  shade: number;
  /** Draws tiles as lit tubes with a dim core. Default: false. */
  glow: boolean;
  /** Draws a line in the `ink` colour around each tile. Default: false. */
  outline: boolean;
  /** Marks each kind of tile with its own pattern. Default: false. */
  patterns: boolean;
}

/** A look as plain data. Whatever it leaves out keeps its default. */
export interface Theme extends Partial<Colors>, Partial<Look> {
  /** Further values for single games, by their `data-game` name. */
  games?: Record<string, Omit<Theme, 'games'>>;
}

/** The things that an image can replace. */
export type SpriteName = 'food' | 'ball' | 'paddle' | 'brick' | 'block';

/** Image URLs. An image that fails to load leaves the drawn shape in its place. */
export type Sprites = Partial<Record<SpriteName, string>>;
