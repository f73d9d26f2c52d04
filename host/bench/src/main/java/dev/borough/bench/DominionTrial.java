package dev.borough.bench;

import dev.borough.bench.mod.Bodies;
import dev.borough.bench.mod.Parts;
import dev.borough.bench.mod.Parts.Body;
import dev.borough.bench.mod.Parts.Drag;
import dev.borough.bench.mod.Parts.Force;
import dev.borough.bench.mod.Parts.Health;
import dev.borough.bench.mod.Parts.Heat;
import dev.borough.bench.mod.Parts.Mass;
import dev.borough.bench.mod.Parts.Motion;
import dev.borough.bench.mod.Parts.Position;
import dev.borough.bench.mod.Parts.Velocity;
import dev.borough.bench.mod.Task;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Dominion, with prepared compositions, loops that fetch no entity, and no scheduler. */
final class DominionTrial implements Trial {
    static {
        System.setProperty("dominion.show-banner", "false");
    }

    private final Dominion dominion = Dominion.create();
    private final Composition.Of3<Position, Velocity, Health> three =
            dominion.composition().of(Position.class, Velocity.class, Health.class);
    private final Composition.ByAdding1AndRemoving<Heat> heating =
            dominion.composition().byAdding1AndRemoving(Heat.class);
    private final Composition.ByRemoving cooling = dominion.composition().byRemoving(Heat.class);
    private final Task task;
    private final int count;
    private Entity[] entities = new Entity[0];
    private final List<Entity> hot = new ArrayList<>();
    private int round;
    private double read;

    DominionTrial(Task task, int count) {
        this.task = task;
        this.count = count;
        if (!task.creates() && task != Task.DESTROY) populate();
        if (task == Task.READ) Collections.shuffle(Arrays.asList(entities), new Random(1));
        if (task == Task.HEAP) entities = new Entity[0];
    }

    private void populate() {
        entities = IntStream.range(0, count)
                .mapToObj(i -> dominion.createEntity(Population.components(task, i)))
                .toArray(Entity[]::new);
    }

    @Override
    public void prepare() {
        if (task == Task.DESTROY) populate();
        if (task.creates())
            dominion.findEntitiesWith(Health.class).stream()
                    .map(Results.With1::entity)
                    .toList()
                    .forEach(dominion::deleteEntity);
    }

    @Override
    public void run() {
        switch (task) {
            case MOVE, MOVE_SCATTERED -> move();
            case MOVE_OFTEN -> {
                for (int i = 0; i < Task.OFTEN; i++) move();
            }
            case MOVE_WIDE -> moveWide();
            case SIX -> six();
            case BRANCH -> branch();
            case LARGE -> large();
            case CREATE -> create();
            case CREATE_ALIKE -> createAlike();
            case DESTROY -> destroy();
            case TOGGLE, TOGGLE_ANY -> {
                heat();
                cool();
            }
            case READ -> read();
            default -> {}
        }
    }

    private void move() {
        for (var row : dominion.findCompositionsWith(Position.class, Velocity.class))
            Bodies.move(row.comp1(), row.comp2(), Task.SECONDS);
    }

    private void moveWide() {
        for (var row : dominion.findCompositionsWith(Body.class, Motion.class))
            Bodies.moveWide(row.comp1(), row.comp2(), Task.SECONDS);
    }

    private void six() {
        for (var row : dominion.findCompositionsWith(
                Position.class, Velocity.class, Force.class, Mass.class, Drag.class, Health.class)) {
            Bodies.six(row.comp1(), row.comp2(), row.comp3(), row.comp4(), row.comp5(), row.comp6());
        }
    }

    private void branch() {
        for (var row : dominion.findCompositionsWith(Position.class, Velocity.class))
            Bodies.branch(row.comp1(), row.comp2(), Task.SECONDS);
    }

    private void large() {
        for (var row : dominion.findCompositionsWith(Position.class, Velocity.class))
            Bodies.large(row.comp1(), row.comp2(), Task.SECONDS);
    }

    private void create() {
        for (int i = 0; i < count; i++)
            dominion.createPreparedEntity(three.withValue(Parts.position(i), new Velocity(), Parts.health(i)));
    }

    private void createAlike() {
        for (int i = 0; i < count; i++)
            dominion.createPreparedEntity(three.withValue(new Position(), new Velocity(), new Health()));
    }

    private void destroy() {
        for (Entity entity : entities) dominion.deleteEntity(entity);
    }

    private void heat() {
        hot.clear();
        for (Entity entity : entities) {
            if (!task.chooses(entity.get(Health.class).value, round)) continue;
            dominion.modifyEntity(heating.withValue(entity, new Heat()));
            hot.add(entity);
        }
        round++;
    }

    private void cool() {
        for (Entity entity : hot) dominion.modifyEntity(cooling.withValue(entity));
    }

    private void read() {
        long sum = 0;
        for (Entity entity : entities) sum += (int) entity.get(Position.class).x;
        read = (double) sum;
    }

    @Override
    public double result() {
        if (task.toggles()) heat();
        double sum = 1
                + read
                + (double) dominion.findCompositionsWith(Health.class).stream().count();
        for (Position p : dominion.findCompositionsWith(Position.class)) sum += (double) p.x + p.y + p.z;
        for (Body b : dominion.findCompositionsWith(Body.class)) sum += (double) b.x + b.y + b.z;
        for (Heat heat : dominion.findCompositionsWith(Heat.class)) sum += heat.value;
        return sum;
    }

    @Override
    public void close() {
        dominion.close();
    }
}
