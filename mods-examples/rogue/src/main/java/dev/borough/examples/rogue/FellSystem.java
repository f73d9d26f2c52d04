package dev.borough.examples.rogue;

import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ecs.World;

/** Destroys entities outside a command buffer. */
final class FellSystem implements GameSystem {
    private final Query0 trees;

    FellSystem(SystemSetup setup) {
        trees = setup.query().withAll(Tree.class).build();
    }

    @Override
    public void update(Frame frame) {
        World world = (World) frame;
        trees.forEach(tree -> world.destroy(tree));
    }
}
