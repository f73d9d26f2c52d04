package dev.borough.examples.smog;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Phase;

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
    }

    @Component(value = "reading", buffer = true)
    public static final class Reading {
        public float atOrigin;
    }

    @Override
    public void setUp(ModContext mod) {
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
