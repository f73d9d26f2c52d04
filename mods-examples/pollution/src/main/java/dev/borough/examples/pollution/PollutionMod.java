package dev.borough.examples.pollution;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ghost.GhostField;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Transform;

/** Where the air is foul, lots grow bunkhouses in place of houses. */
public final class PollutionMod implements Mod {
    /** One cell of the grid. */
    @Component(value = "air", cellSize = 32)
    public static final class Air {
        /** From 0. At 1 nobody builds a house. */
        @GhostField(quantization = 100)
        public float pollution;

        public int trees;
    }

    @Override
    public void setUp(ModContext mod) {
        float strength = (float) mod.settings().number("strength", 1, 0, 10);
        mod.systems()
                .add("count_trees", Phase.FIXED_UPDATE, PollutionMod::countTrees)
                .every(900);
        mod.systems()
                .add("emit", Phase.FIXED_UPDATE, setup -> new EmitSystem(setup, strength))
                .after(BaseSystems.TRAFFIC)
                .every(60);
        mod.systems()
                .add("disperse", Phase.FIXED_UPDATE, DisperseSystem::new)
                .after("emit")
                .every(60);

        mod.overlays().add("pollution", Air.class, "pollution", 0, 1, 0xdcefd8, 0xf2c14e, 0xd9532c, 0x5b1f3c);

        Grid<Air> air = mod.placeholders().readGrid(Air.class);
        PrefabInfo bunkhouse = mod.prefabs().get("bunkhouse");
        mod.placeholders()
                .adjustWeight((site, house, weight) -> {
                    float foul = Math.min(1, air.at(site.x(), site.z()).pollution);
                    return (int) (weight * (house.equals(bunkhouse) ? foul : 1 - foul));
                })
                .forPrefabs("base:house");
    }

    private static GameSystem countTrees(SystemSetup setup) {
        Grid.Writable<Air> air = setup.writeGrid(Air.class);
        Query1<Transform> trees =
                setup.query().read(Transform.class).withAll(Tree.class).build();
        Air cell = new Air();
        return frame -> {
            int columns = air.columns();
            int[] counts = new int[columns * air.rows()];
            trees.forEach(at -> counts[air.rowAt(at.z) * columns + air.columnAt(at.x)]++);
            for (int i = 0; i < counts.length; i++) {
                air.get(i % columns, i / columns, cell).trees = counts[i];
                air.set(i % columns, i / columns, cell);
            }
        };
    }
}
