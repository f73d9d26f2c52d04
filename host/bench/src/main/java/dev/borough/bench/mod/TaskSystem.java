package dev.borough.bench.mod;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Query6;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.bench.mod.Parts.Body;
import dev.borough.bench.mod.Parts.Drag;
import dev.borough.bench.mod.Parts.Force;
import dev.borough.bench.mod.Parts.Health;
import dev.borough.bench.mod.Parts.Heat;
import dev.borough.bench.mod.Parts.Mass;
import dev.borough.bench.mod.Parts.Motion;
import dev.borough.bench.mod.Parts.Position;
import dev.borough.bench.mod.Parts.Velocity;

/** Does the {@link Job}'s task. */
final class TaskSystem implements GameSystem {
    private final Singleton.Writable<Job> job;
    private final Query2<Position, Velocity> moving;
    private final Query2<Body, Motion> wide;
    private final Query6<Position, Velocity, Force, Mass, Drag, Health> six;
    private final Query1<Health> cold;
    private final Query0 hot;
    private final Lookup<Position> positions;
    private final Query1<Parts.Link> links;

    TaskSystem(SystemSetup setup) {
        job = setup.writeSingleton(Job.class);
        moving = setup.query().write(Position.class).read(Velocity.class).build();
        wide = setup.query().write(Body.class).read(Motion.class).build();
        six = setup.query()
                .write(Position.class)
                .read(Velocity.class)
                .read(Force.class)
                .read(Mass.class)
                .read(Drag.class)
                .write(Health.class)
                .build();
        cold = setup.query().read(Health.class).withNone(Heat.class).build();
        hot = setup.query().withAll(Heat.class).build();
        positions = setup.read(Position.class);
        links = setup.query().read(Parts.Link.class).build();
    }

    @Override
    public void update(Frame frame) {
        float dt = frame.deltaTime();
        CommandBuffer commands = frame.commands();
        Task task = job.get().task;
        switch (task) {
            case MOVE, MOVE_SCATTERED -> move(dt);
            case MOVE_OFTEN -> {
                for (int i = 0; i < Task.OFTEN; i++) move(dt);
            }
            case MOVE_WIDE -> wide.forEach((b, m) -> Bodies.moveWide(b, m, dt));
            case SIX -> six.forEach(Bodies::six);
            case BRANCH -> moving.forEach((p, v) -> Bodies.branch(p, v, dt));
            case LARGE -> moving.forEach((p, v) -> Bodies.large(p, v, dt));
            case CREATE -> create(commands, job.get().entities);
            case CREATE_ALIKE -> commands.createMany(job.get().entities, Position.class, Velocity.class, Health.class);
            case DESTROY -> cold.forEach((entity, health) -> commands.destroy(entity));
            case TOGGLE, TOGGLE_ANY -> toggle(commands, task, (int) (frame.tick() / 2));
            case READ -> read();
            case COMPUTE_LOOP -> moving.parallelForEach((p, v) -> p.x = Bodies.compute(p.x));
            default -> {}
        }
    }

    private void move(float dt) {
        moving.forEach((p, v) -> Bodies.move(p, v, dt));
    }

    private static void create(CommandBuffer commands, int count) {
        for (int i = 0; i < count; i++) commands.create(Parts.position(i), new Velocity(), Parts.health(i));
    }

    /** Adds in one tick and removes in the next, entity by entity. */
    private void toggle(CommandBuffer commands, Task task, int round) {
        if (hot.isEmpty()) {
            cold.forEach((entity, health) -> {
                if (task.chooses(health.value, round)) commands.add(entity, new Heat());
            });
        } else {
            hot.forEach(entity -> commands.remove(entity, Heat.class));
        }
    }

    private void read() {
        long[] sum = {0};
        links.forEach(link -> sum[0] += (int) positions.get(link.target).x);
        job.update(told -> told.result = (double) sum[0]);
    }
}
