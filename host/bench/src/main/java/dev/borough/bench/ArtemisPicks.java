package dev.borough.bench;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.borough.bench.mod.Task;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Borough's steps on artemis-odb: each placeholder gets a definition and is tagged as deleted, each definition becomes
 * an object, and the clean-up destroys the one tag's entities and strips the other. Its pick is one draw against the
 * sum of the weights, which is cheaper than Borough's and not stable under change.
 */
public final class ArtemisPicks implements Trial {
    private static final int[] WEIGHTS =
            IntStream.rangeClosed(1, 12).map(i -> 10 * i).toArray();

    public static final class Placeholder extends Component {}

    public static final class Updated extends Component {}

    public static final class Deleted extends Component {}

    public static final class PrefabRef extends Component {
        public int prefab;
    }

    public static final class Transform extends Component {
        public float x, y, z, yaw, pitch, roll;
    }

    public static final class ObjectDefinition extends Component {
        public float x, y, z, yaw, pitch, roll;
    }

    public static final class CreationDefinition extends Component {
        public int prefab, owner, placeholder, flags, randomSeed;
    }

    public static final class Origin extends Component {
        public int placeholder, flags, randomSeed;
    }

    private final boolean hooked;
    private final int count;
    private World world = new World();

    ArtemisPicks(Task task, int count) {
        hooked = task == Task.HOOKED_PLACEHOLDERS;
        this.count = count;
    }

    @Override
    public void prepare() {
        world = new World(new WorldConfiguration().expectedEntityCount(2 * count));
        Stream.of(Placeholder.class, CreationDefinition.class, Deleted.class, Updated.class)
                .forEach(this::with);
        Archetype site = new ArchetypeBuilder()
                .add(Placeholder.class)
                .add(PrefabRef.class)
                .add(Transform.class)
                .build(world);
        ComponentMapper<Transform> transforms = world.getMapper(Transform.class);
        for (int i = 0; i < count; i++) transforms.get(world.create(site)).x = (float) (i % 1000);
        world.process();
    }

    private IntBag with(Class<? extends Component> component) {
        return world.getAspectSubscriptionManager()
                .get(Aspect.all(List.<Class<? extends Component>>of(component)))
                .getEntities();
    }

    @Override
    public void run() {
        replace(with(Placeholder.class));
        world.process();
        createObjects(with(CreationDefinition.class));
        world.process();
        cleanUp(with(Deleted.class), with(Updated.class));
        world.process();
    }

    private void replace(IntBag sites) {
        Archetype archetype = new ArchetypeBuilder()
                .add(CreationDefinition.class)
                .add(ObjectDefinition.class)
                .add(Updated.class)
                .build(world);
        ComponentMapper<Transform> transforms = world.getMapper(Transform.class);
        ComponentMapper<PrefabRef> refs = world.getMapper(PrefabRef.class);
        ComponentMapper<CreationDefinition> definitions = world.getMapper(CreationDefinition.class);
        ComponentMapper<ObjectDefinition> poses = world.getMapper(ObjectDefinition.class);
        ComponentMapper<Deleted> deleted = world.getMapper(Deleted.class);
        SplittableRandom random = new SplittableRandom(1);
        int[] sums = new int[WEIGHTS.length];
        if (!hooked) weigh(0, sums);
        for (int i = 0; i < sites.size(); i++) {
            int site = sites.get(i);
            Transform from = transforms.get(site);
            if (hooked) weigh(from.x, sums);
            int id = world.create(archetype);
            CreationDefinition definition = definitions.get(id);
            definition.prefab = pick(sums, random.nextInt(sums[sums.length - 1]));
            definition.placeholder = refs.get(site).prefab;
            definition.flags = 3;
            definition.randomSeed = random.nextInt();
            ObjectDefinition to = poses.get(id);
            to.x = from.x;
            to.y = from.y;
            to.z = from.z;
            to.yaw = from.yaw;
            to.pitch = from.pitch;
            to.roll = from.roll;
            deleted.create(site);
        }
    }

    private void weigh(float x, int[] sums) {
        for (int i = 0, sum = 0; i < sums.length; i++) {
            sum += hooked ? Task.weigh(x, WEIGHTS[i]) : WEIGHTS[i];
            sums[i] = sum;
        }
    }

    private static int pick(int[] sums, int draw) {
        int pick = 0;
        for (int sum : sums) pick += (sum - draw - 1) >>> 31;
        return pick;
    }

    private void createObjects(IntBag ids) {
        EntityTransmuter toObject = new EntityTransmuterFactory(world)
                .add(PrefabRef.class)
                .add(Transform.class)
                .add(Origin.class)
                .remove(CreationDefinition.class)
                .remove(ObjectDefinition.class)
                .build();
        ComponentMapper<Transform> transforms = world.getMapper(Transform.class);
        ComponentMapper<PrefabRef> refs = world.getMapper(PrefabRef.class);
        ComponentMapper<Origin> origins = world.getMapper(Origin.class);
        ComponentMapper<CreationDefinition> definitions = world.getMapper(CreationDefinition.class);
        ComponentMapper<ObjectDefinition> poses = world.getMapper(ObjectDefinition.class);
        for (int i = 0; i < ids.size(); i++) {
            int id = ids.get(i);
            CreationDefinition definition = definitions.get(id);
            ObjectDefinition from = poses.get(id);
            toObject.transmute(id);
            refs.get(id).prefab = definition.prefab;
            Origin origin = origins.get(id);
            origin.placeholder = definition.placeholder;
            origin.flags = definition.flags;
            origin.randomSeed = definition.randomSeed;
            Transform to = transforms.get(id);
            to.x = from.x;
            to.y = from.y;
            to.z = from.z;
            to.yaw = from.yaw;
            to.pitch = from.pitch;
            to.roll = from.roll;
        }
    }

    private void cleanUp(IntBag deleted, IntBag updated) {
        ComponentMapper<Updated> tags = world.getMapper(Updated.class);
        for (int i = 0; i < deleted.size(); i++) world.delete(deleted.get(i));
        for (int i = 0; i < updated.size(); i++) tags.remove(updated.get(i));
    }

    @Override
    public double result() {
        IntBag objects = with(Transform.class);
        return IntStream.range(0, objects.size())
                .mapToDouble(i -> world.getMapper(PrefabRef.class).get(objects.get(i)).prefab)
                .sum();
    }
}
