package dev.borough.base.town;

import dev.borough.api.base.Calendar;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;

/** Ages each tree, and grows it until it has its full size. Nothing grows in winter. */
final class TreeGrowthSystem implements GameSystem {
    private final Query1<Tree> trees;
    private final Singleton<Calendar> calendar;
    private final Calendar date = new Calendar();
    private final Each.Of1<Tree> grow;
    private float seconds;
    private float growingSeconds;

    TreeGrowthSystem(SystemSetup setup) {
        trees = setup.query()
                .write(Tree.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        calendar = setup.readSingleton(Calendar.class);
        grow = tree -> {
            tree.age += seconds;
            tree.growth = Math.min(1, tree.growth + tree.rate * growingSeconds);
        };
    }

    @Override
    public void update(Frame frame) {
        seconds = frame.deltaTime();
        growingSeconds = calendar.get(date).season == Calendar.Season.WINTER ? 0 : seconds;
        trees.forEach(grow);
    }
}
