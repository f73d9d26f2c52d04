package dev.borough.examples.smog;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.Appearance;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.placeholder.PrefabEditor;

/** Workshops foul the air, and trees in foul air stop growing. */
public final class SmogMod implements Mod {
    @Component(value = "air", cellSize = 32)
    public static final class Air {
        public float smog;
    }

    @Component("chimney")
    public static final class Chimney {
        public float output = 1;
    }

    @Component(value = "choked", writeGroups = Tree.class)
    public static final class Choked {}

    @Component("ledger")
    public static final class Ledger {
        public int built;
        public int demolished;
        public int choked;
    }

    @Component(value = "reading", buffer = true)
    public static final class Reading {
        public float atOrigin;
    }

    /** What other mods can ask. */
    public interface AirQuality {
        float smogAt(float x, float z);
    }

    /** An event: a tree has stopped growing. */
    public record TreeChoked(Entity tree) {}

    @Override
    public void setUp(ModContext mod) {
        PrefabEditor prefabs = mod.prefabs();
        prefabs.copy("base:oak", "sooty_oak")
                .setName("Sooty oak")
                .update(Appearance.class, look -> look.color = "#3c4a35");
        prefabs.edit("base:street_tree").addVariation("sooty_oak");

        mod.provide(AirQuality.class, setup -> {
            Grid<Air> air = setup.readGrid(Air.class);
            return (x, z) -> air.at(x, z).smog;
        });

        mod.systems().on("count", TreeChoked.class, setup -> {
            Singleton.Writable<Ledger> ledger = setup.writeSingleton(Ledger.class);
            return (event, frame) -> ledger.update(counts -> counts.choked++);
        });

        mod.systems().add("build", Phase.FIXED_UPDATE, BuildSystem::new).every(30);
        mod.systems()
                .add("smoke", Phase.FIXED_UPDATE, SmokeSystem::new)
                .after("build")
                .every(30);
        mod.systems()
                .add("choke", Phase.FIXED_UPDATE, ChokeSystem::new)
                .after("smoke")
                .before(BaseSystems.TREE_GROWTH)
                .every(30);
    }
}
