package dev.borough.examples.treekeeper;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.action.ActionHandler;
import dev.borough.api.action.Range;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Look;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Search;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ghost.GhostComponent;

/** Kept trees neither grow nor age, and change colour with the seasons. */
public final class TreeKeeperMod implements Mod {
    /** As a member of its write group, it takes a tree away from the base game's growth. */
    @GhostComponent
    @Component(value = "kept", writeGroups = Tree.class)
    public static final class Kept {}

    /** An action: keeps the trees in a circle, or lets them go. */
    @Component("keep")
    public static final class Keep {
        public float x;
        public float z;

        @Range(min = 1, max = 200)
        public float radius = 30;

        public boolean kept = true;
    }

    @Override
    public void setUp(ModContext mod) {
        if (mod.settings().flag("street_trees", true))
            mod.placeholders()
                    .onCreation(tree -> keep(tree.entity(), tree.commands()))
                    .forPrefabs("base:street_tree");

        mod.actions().add(Keep.class, TreeKeeperMod::keeping);
        mod.actions().add(ForestBrush.class, setup -> new Planter(setup, mod.prefabs()));

        // Looks are not saved, so they are worked out at each start too.
        mod.systems().add("first_colour", Phase.LOAD, setup -> new ColourSystem(setup, mod.prefabs()));
        mod.systems()
                .add("colour", Phase.FIXED_UPDATE, setup -> new ColourSystem(setup, mod.prefabs()))
                .after(BaseSystems.CALENDAR)
                .every(30);
    }

    /** The look comes with the tag. Added later, it would come on another tick in a city that was loaded meanwhile. */
    static void keep(Entity tree, CommandBuffer commands) {
        commands.add(tree, Kept.class);
        commands.add(tree, Look.class);
    }

    private static ActionHandler<Keep> keeping(SystemSetup setup) {
        Search trees = setup.search(Tree.class);
        Lookup<Kept> kept = setup.read(Kept.class);
        return (action, act) -> {
            for (Entity tree : trees.within(action.x, action.z, action.radius)) {
                if (action.kept) keep(tree, act.commands());
                else if (kept.has(tree)) letGo(tree, act.commands());
            }
        };
    }

    private static void letGo(Entity tree, CommandBuffer commands) {
        commands.remove(tree, Kept.class);
        commands.remove(tree, Look.class);
    }
}
