package dev.borough.examples.smog;

import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.examples.smog.SmogMod.Air;
import dev.borough.examples.smog.SmogMod.Choked;
import dev.borough.examples.smog.SmogMod.TreeChoked;

/** Tags the trees that stand in smog, which takes them away from the base game's growth. */
final class ChokeSystem implements GameSystem {
    private final Query2<Transform, Choked> trees;
    private final Grid<Air> air;

    ChokeSystem(SystemSetup setup) {
        trees = setup.query()
                .read(Transform.class)
                .optional(Choked.class)
                .withAll(Tree.class)
                .build();
        air = setup.readGrid(Air.class);
    }

    @Override
    public void update(Frame frame) {
        trees.parallelForEach((tree, at, choked) -> {
            boolean foul = air.at(at.x, at.z).smog > 0.4f;
            if (foul && choked == null) {
                frame.commands().add(tree, Choked.class);
                frame.send(new TreeChoked(tree));
            }
            if (!foul && choked != null) frame.commands().remove(tree, Choked.class);
        });
    }
}
