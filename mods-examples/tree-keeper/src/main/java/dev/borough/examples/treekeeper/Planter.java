package dev.borough.examples.treekeeper;

import dev.borough.api.action.Act;
import dev.borough.api.action.ActionHandler;
import dev.borough.api.base.Clearance;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.Search;
import dev.borough.api.ecs.Service;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Prefabs;

/** Strews the brush's trees, and leaves out those that would have no room. The base game's rules charge for the rest. */
final class Planter implements ActionHandler<ForestBrush> {
    private static final float ELBOW_ROOM = 3;

    private final Prefabs prefabs;
    private final Search trees;
    private final Service<Clearance> clearance;

    Planter(SystemSetup setup, Prefabs prefabs) {
        this.prefabs = prefabs;
        trees = setup.search(Tree.class);
        clearance = setup.service(Clearance.class);
    }

    @Override
    public void handle(ForestBrush brush, Act act) {
        Entity prefab = prefabs.get(brush.kind.placeholder).entity();
        Rng random = act.random();
        double count = Math.PI * brush.radius * brush.radius * brush.treesPerHectare / 10_000;
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * random.nextFloat();
            double distance = brush.radius * Math.sqrt(random.nextFloat());
            float x = brush.x + (float) (distance * Math.sin(angle));
            float z = brush.z + (float) (distance * Math.cos(angle));
            if (!trees.nearest(x, z, ELBOW_ROOM).isNone()
                    || clearance.get().orElseThrow().obstacle(prefab, x, z, 0) != null) continue;
            Entity tree = act.place(prefab, x, z, random.nextInt(360));
            if (brush.kept) TreeKeeperMod.keep(tree, act.commands());
        }
    }
}
