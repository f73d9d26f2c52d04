package dev.borough.bench;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.borough.bench.ArtemisParts.Body;
import dev.borough.bench.ArtemisParts.Drag;
import dev.borough.bench.ArtemisParts.Force;
import dev.borough.bench.ArtemisParts.Health;
import dev.borough.bench.ArtemisParts.Heat;
import dev.borough.bench.ArtemisParts.Mass;
import dev.borough.bench.ArtemisParts.Motion;
import dev.borough.bench.ArtemisParts.Position;
import dev.borough.bench.ArtemisParts.Velocity;
import dev.borough.bench.mod.Parts;
import dev.borough.bench.mod.Task;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;

/** artemis-odb, with archetypes, mappers, and plain loops over a subscription's ids, as its weaver would make them. */
final class ArtemisTrial implements Trial {
    private final World world = new World();
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final ComponentMapper<Force> forces = world.getMapper(Force.class);
    private final ComponentMapper<Mass> masses = world.getMapper(Mass.class);
    private final ComponentMapper<Drag> drags = world.getMapper(Drag.class);
    private final ComponentMapper<Heat> heats = world.getMapper(Heat.class);
    private final ComponentMapper<Body> bodies = world.getMapper(Body.class);
    private final ComponentMapper<Motion> motions = world.getMapper(Motion.class);
    private final EntitySubscription all = world.getAspectSubscriptionManager().get(Aspect.all());
    private final Task task;
    private final int count;
    private final Archetype[] archetypes;
    private int[] shuffled = new int[0];
    private final IntBag hot = new IntBag();
    private int round;
    private double read;

    ArtemisTrial(Task task, int count) {
        this.task = task;
        this.count = count;
        archetypes = IntStream.range(0, task == Task.MOVE_SCATTERED ? Population.ARCHETYPES : 1)
                .mapToObj(this::archetype)
                .toArray(Archetype[]::new);
        if (!task.creates() && task != Task.DESTROY) populate();
        if (task == Task.READ)
            shuffled = IntArrays.shuffle(IntStream.range(0, count).toArray(), new Random(1));
    }

    private Archetype archetype(int number) {
        ArchetypeBuilder builder = new ArchetypeBuilder();
        if (task == Task.MOVE_WIDE)
            return builder.add(Body.class).add(Motion.class).build(world);
        if (task == Task.SIX) builder.add(Force.class).add(Mass.class).add(Drag.class);
        Population.tags(ArtemisParts.TAGS, number).forEach(builder::add);
        return builder.add(Position.class).add(Velocity.class).add(Health.class).build(world);
    }

    private void populate() {
        for (int i = 0; i < count; i++) {
            int id = world.create(archetypes[i % archetypes.length]);
            if (task == Task.MOVE_WIDE) continue;
            positions.get(id).x = (float) (i % 1000);
            velocities.get(id).x = Parts.speed(i);
            healths.get(id).value = i;
        }
        world.process();
    }

    @Override
    public void prepare() {
        if (task == Task.DESTROY) populate();
        if (task.creates()) destroy();
    }

    @Override
    public void run() {
        IntBag entities = all.getEntities();
        int[] ids = entities.getData();
        int size = entities.size();
        switch (task) {
            case MOVE, MOVE_SCATTERED -> move(ids, size);
            case MOVE_OFTEN -> {
                for (int i = 0; i < Task.OFTEN; i++) move(ids, size);
            }
            case MOVE_WIDE -> moveWide(ids, size);
            case SIX -> six(ids, size);
            case BRANCH -> branch(ids, size);
            case LARGE -> {
                for (int i = 0; i < size; i++) large(positions.get(ids[i]), velocities.get(ids[i]), Task.SECONDS);
            }
            case CREATE -> create();
            case CREATE_ALIKE -> createAlike();
            case DESTROY -> destroy();
            case TOGGLE, TOGGLE_ANY -> {
                heat(ids, size);
                cool();
            }
            case READ -> read();
            default -> {}
        }
    }

    private void move(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
            Position p = positions.get(ids[i]);
            Velocity v = velocities.get(ids[i]);
            p.x += v.x * Task.SECONDS;
            p.y += v.y * Task.SECONDS;
            p.z += v.z * Task.SECONDS;
        }
    }

    private void moveWide(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
            Body b = bodies.get(ids[i]);
            Motion m = motions.get(ids[i]);
            b.x += m.x * Task.SECONDS;
            b.y += m.y * Task.SECONDS;
            b.z += m.z * Task.SECONDS;
        }
    }

    private void six(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
            int id = ids[i];
            Position p = positions.get(id);
            Velocity v = velocities.get(id);
            Force f = forces.get(id);
            float inverse = masses.get(id).inverse;
            float share = drags.get(id).share;
            p.x += (v.x + f.x * inverse) * share;
            p.y += (v.y + f.y * inverse) * share;
            healths.get(id).value++;
        }
    }

    private void branch(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
            Position p = positions.get(ids[i]);
            Velocity v = velocities.get(ids[i]);
            if (v.x > 0) p.x += v.x * Task.SECONDS;
            else p.y -= v.y * Task.SECONDS;
        }
    }

    private static void large(Position p, Velocity v, float dt) {
        p.x += (v.x - p.y * 0.1f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.1f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.1f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.2f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.2f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.2f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.3f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.3f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.3f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.4f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.4f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.4f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.5f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.5f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.5f) * dt - p.z * 0.01f;
    }

    private void create() {
        Archetype archetype = archetypes[0];
        for (int i = 0; i < count; i++) {
            int id = world.create(archetype);
            positions.get(id).x = (float) (i % 1000);
            healths.get(id).value = i;
        }
        world.process();
    }

    private void createAlike() {
        for (int i = 0; i < count; i++) world.create(archetypes[0]);
        world.process();
    }

    private void destroy() {
        IntBag entities = all.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) world.delete(ids[i]);
        world.process();
    }

    private void heat(int[] ids, int size) {
        hot.setSize(0);
        for (int i = 0; i < size; i++) {
            if (!task.chooses(healths.get(ids[i]).value, round)) continue;
            heats.create(ids[i]);
            hot.add(ids[i]);
        }
        round++;
        world.process();
    }

    /** From its own list, which is cheaper than a subscription. */
    private void cool() {
        for (int i = 0; i < hot.size(); i++) heats.remove(hot.get(i));
        world.process();
    }

    private void read() {
        long sum = 0;
        for (int id : shuffled) sum += (int) positions.get(id).x;
        read = (double) sum;
    }

    @Override
    public double result() {
        IntBag entities = all.getEntities();
        if (task.toggles()) heat(entities.getData(), entities.size());
        double sum = 1 + read;
        for (int i = 0; i < entities.size(); i++) {
            int id = entities.get(i);
            if (positions.has(id)) sum += (double) positions.get(id).x + positions.get(id).y + positions.get(id).z;
            if (bodies.has(id)) sum += (double) bodies.get(id).x + bodies.get(id).y + bodies.get(id).z;
            if (healths.has(id)) sum++;
            if (heats.has(id)) sum += heats.get(id).value;
        }
        return sum;
    }
}
