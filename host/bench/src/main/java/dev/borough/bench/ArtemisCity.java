package dev.borough.bench;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.borough.api.base.Census;
import dev.borough.api.base.Waypoint;
import dev.borough.api.ecs.Entity;
import dev.borough.bench.ArtemisPicks.Transform;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Traffic, tree growth and the census on artemis-odb, over a copy of the same city. Each kind of entity is made together, so it lies together. */
public final class ArtemisCity implements Trial {
    private static final float TICK_SECONDS = 1f / 30;

    public static final class Tree extends Component {
        public float growth, rate, age, lifespan;
    }

    public static final class Building extends Component {
        public boolean isHome;
        public int capacity, occupied;
    }

    public static final class Household extends Component {
        public int home, job;
    }

    public static final class Motion extends Component {
        public float dx, dy, dz;
        public int ticksLeft, next;
        public Waypoint[] round = new Waypoint[0];
    }

    private final World world = new World();
    private final ComponentMapper<Tree> trees = world.getMapper(Tree.class);
    private final ComponentMapper<Building> buildings = world.getMapper(Building.class);
    private final ComponentMapper<Household> households = world.getMapper(Household.class);
    private final ComponentMapper<Motion> motions = world.getMapper(Motion.class);
    private final ComponentMapper<Transform> transforms = world.getMapper(Transform.class);
    private final IntBag allTrees;
    private final IntBag allBuildings;
    private final IntBag allHouseholds;
    private final IntBag moving;
    private final Census census = new Census();

    ArtemisCity(int entities) {
        try (CityTrial original = new CityTrial(entities)) {
            copyResidents(original.city.world());
            copyTraffic(original.city.world());
            original.city
                    .world()
                    .query()
                    .read(dev.borough.api.base.Tree.class)
                    .build()
                    .forEach(from -> {
                        Tree tree = trees.create(world.create());
                        tree.growth = from.growth;
                        tree.rate = from.rate;
                        tree.age = from.age;
                    });
        }
        world.process();
        allTrees = with(Tree.class);
        allBuildings = with(Building.class);
        allHouseholds = with(Household.class);
        moving = with(Motion.class);
    }

    private IntBag with(Class<? extends Component> component) {
        return world.getAspectSubscriptionManager()
                .get(Aspect.all(List.<Class<? extends Component>>of(component)))
                .getEntities();
    }

    private void copyResidents(dev.borough.api.ecs.World original) {
        Map<Entity, Integer> ids = new HashMap<>();
        original.query().read(dev.borough.api.base.Building.class).build().forEach((entity, from) -> {
            Building building = buildings.create(ids.computeIfAbsent(entity, key -> world.create()));
            building.isHome = from.use == dev.borough.api.base.Building.Use.HOME;
            building.capacity = from.capacity;
        });
        original.query().read(dev.borough.api.base.Household.class).build().forEach(from -> {
            Household household = households.create(world.create());
            household.home = ids.getOrDefault(from.home, -1);
            household.job = ids.getOrDefault(from.job, -1);
        });
    }

    private void copyTraffic(dev.borough.api.ecs.World original) {
        original.query()
                .read(dev.borough.api.base.Motion.class)
                .read(dev.borough.api.placeholder.Transform.class)
                .build()
                .forEach((entity, from, place) -> {
                    int id = world.create();
                    Motion motion = motions.create(id);
                    motion.dx = from.dx;
                    motion.dy = from.dy;
                    motion.dz = from.dz;
                    motion.ticksLeft = from.ticksLeft;
                    motion.next = from.next;
                    motion.round = original.buffer(entity, Waypoint.class).toArray(Waypoint[]::new);
                    Transform at = transforms.create(id);
                    at.x = place.x;
                    at.y = place.y;
                    at.z = place.z;
                    at.yaw = place.yaw;
                });
    }

    @Override
    public void run() {
        count();
        for (int tick = 0; tick < CityTrial.TICKS; tick++) {
            if (tick % 30 == 0) grow(30 * TICK_SECONDS);
            drive();
        }
    }

    private void grow(float seconds) {
        int[] ids = allTrees.getData();
        for (int i = 0, size = allTrees.size(); i < size; i++) {
            Tree tree = trees.get(ids[i]);
            tree.age += seconds;
            tree.growth = Math.min(1, tree.growth + tree.rate * seconds);
        }
    }

    private void drive() {
        int[] ids = moving.getData();
        for (int i = 0, size = moving.size(); i < size; i++) {
            Motion leg = motions.get(ids[i]);
            Transform at = transforms.get(ids[i]);
            if (leg.ticksLeft <= 0) startLeg(leg, at);
            at.x += leg.dx;
            at.y += leg.dy;
            at.z += leg.dz;
            leg.ticksLeft--;
        }
    }

    private static void startLeg(Motion leg, Transform at) {
        int index = leg.next % leg.round.length;
        Waypoint goal = leg.round[index];
        float dx = goal.x - at.x;
        float dz = goal.z - at.z;
        float metres = (float) Math.sqrt(dx * dx + dz * dz);
        leg.next = index + 1;
        leg.ticksLeft = Math.max(1, (int) ((metres / goal.speed + goal.delay) / TICK_SECONDS));
        leg.dx = dx / leg.ticksLeft;
        leg.dy = (goal.y - at.y) / leg.ticksLeft;
        leg.dz = dz / leg.ticksLeft;
        if (metres >= 0.5f) at.yaw = (float) Math.toDegrees(Math.atan2(dx, dz));
    }

    private void count() {
        census.homes = census.jobs = census.households = census.employed = 0;
        for (int i = 0; i < allBuildings.size(); i++) {
            Building building = buildings.get(allBuildings.get(i));
            building.occupied = 0;
            if (building.isHome) census.homes += building.capacity;
            else census.jobs += building.capacity;
        }
        for (int i = 0; i < allHouseholds.size(); i++) {
            Household household = households.get(allHouseholds.get(i));
            if (occupy(household.home)) census.households++;
            if (occupy(household.job)) census.employed++;
        }
    }

    private boolean occupy(int id) {
        Building building = id < 0 ? null : buildings.get(id);
        if (building != null) building.occupied++;
        return building != null;
    }

    @Override
    public double result() {
        return sum(moving, id -> transforms.get(id).x + transforms.get(id).z + transforms.get(id).yaw)
                + sum(allTrees, id -> trees.get(id).growth + trees.get(id).age / 1000)
                + sum(allBuildings, id -> buildings.get(id).occupied)
                + census.employed;
    }

    private static double sum(IntBag ids, IntToDoubleFunction value) {
        return IntStream.range(0, ids.size()).map(ids::get).mapToDouble(value).sum();
    }
}
