// The JSON that the server sends: the records of the same names in dev.borough.view.live, and those that they hold.

interface Input {
  name: string;
  type: "FLAG" | "WHOLE" | "NUMBER" | "TEXT" | "CHOICE" | "PREFAB" | "OBJECT";
  byDefault?: Value;
  range?: { min: number; max: number };
  choices: string[];
  tag: string;
}

type Value = string | number | boolean;

interface ActionInfo {
  id: string;
  gesture: "NONE" | "POINT" | "RADIUS" | "OBJECT";
  inputs: Input[];
}

interface Choice {
  id: string;
  name: string;
  tags: string[];
  price: number;
}

interface Overlay {
  id: string;
  isGrid: boolean;
  min: number;
  max: number;
  ramp: number[];
}

interface ModInfo {
  id: string;
  version: string;
  name: string;
  state: string;
  settings: { value: Value; input: Input }[];
}

interface Trouble {
  code: string;
  severity: string;
  mod?: string;
  message: string;
  fix?: string;
  where: string[];
}

interface Catalogue {
  name: string;
  tileMetres: number;
  isGuest: boolean;
  streams: boolean;
  middle: { x: number; z: number; span: number };
  actions: ActionInfo[];
  prefabs: Choice[];
  overlays: Overlay[];
  mods: ModInfo[];
  problems: Trouble[];
}

interface Calendar {
  year: number;
  season: string;
  day: number;
  progress: number;
}

interface Status {
  tick: number;
  speed: number;
  calendar?: Calendar;
  census?: { households: number; employed: number; jobs: number; homeDemand: number; jobDemand: number };
  treasury?: { funds: number };
  costs: Record<string, number>;
}

interface Pose {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
  fieldOfView: number;
}

interface Mark {
  x: number;
  y: number;
  z: number;
  toX: number;
  toY: number;
  toZ: number;
  color: number;
  text: string;
}

interface Picture {
  tick: number;
  camera?: Pose;
  pawn: number;
  walks: boolean;
  heading: number;
  shot: string;
  marks: Mark[];
}

interface Variation {
  prefab: string;
  name: string;
  unmet?: string;
  weights: { weight: number; mod?: string; how: string }[];
  chance: number;
}

interface SiteFacts {
  theme: string;
  picks: { placeholder: string; candidates: Variation[]; winner?: string }[];
  result?: string;
}

interface Details {
  name: string;
  line: { id: string; prefab: string; position?: number[]; owner?: string; components: Record<string, object> };
  why?: SiteFacts;
  isPawn: boolean;
  box: { x: number; y: number; z: number; yaw: number; width: number; depth: number; height: number };
}

interface Verdict {
  rule?: string;
  reason: string;
  placed: number;
  removed: number;
}

/** Each message by its type. A binary one is given without its kind. */
interface Messages {
  catalogue: Catalogue;
  status: Status;
  picture: Picture;
  tiles: string[];
  notice: { text: string; isError: boolean };
  connection: boolean;
  terrain: DataView<ArrayBuffer>;
  tile: DataView<ArrayBuffer>;
  outlines: DataView<ArrayBuffer>;
  movers: DataView<ArrayBuffer>;
  raster: DataView<ArrayBuffer>;
  ghosts: DataView<ArrayBuffer>;
}
