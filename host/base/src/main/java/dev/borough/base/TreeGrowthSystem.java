package dev.borough.base;

import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.SystemSetup;

/** Grows each tree until it has its full size. */
final class TreeGrowthSystem implements GameSystem {
    private final Query1<Tree> trees;

    TreeGrowthSystem(SystemSetup setup) {
        trees = setup.query()
                .write(Tree.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
    }

    @Override
    public void update(Frame frame) {
        float seconds = frame.deltaTime();
        trees.forEach(tree -> tree.growth = Math.min(1, tree.growth + tree.rate * seconds));
    }
}
