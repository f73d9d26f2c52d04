package dev.borough.bench.mod;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;
import java.util.List;

/** The components. Dominion takes any class, so it uses these too. */
public final class Parts {
    /** The tags whose combinations make many archetypes. */
    public static final List<Class<?>> TAGS =
            List.of(Tag0.class, Tag1.class, Tag2.class, Tag3.class, Tag4.class, Tag5.class, Tag6.class);

    private Parts() {}

    /** The position with which entity number {@code i} starts. */
    public static Position position(int i) {
        Position position = new Position();
        position.x = (float) (i % 1000);
        return position;
    }

    public static Velocity velocity(int i) {
        Velocity velocity = new Velocity();
        velocity.x = speed(i);
        return velocity;
    }

    /** From -1 to 1, in no pattern. */
    public static float speed(int i) {
        return 2 * new Rng(i).nextFloat() - 1;
    }

    public static Health health(int i) {
        Health health = new Health();
        health.value = i;
        return health;
    }

    @Component("position")
    public static final class Position {
        public float x;
        public float y;
        public float z;
    }

    @Component("velocity")
    public static final class Velocity {
        public float x;
        public float y = 1;
        public float z = 2;
    }

    @Component("health")
    public static final class Health {
        public int value;
    }

    @Component("force")
    public static final class Force {
        public float x = 1;
        public float y = 2;
        public float z = 3;
    }

    @Component("mass")
    public static final class Mass {
        public float inverse = 0.5f;
    }

    @Component("drag")
    public static final class Drag {
        public float share = 0.99f;
    }

    @Component("heat")
    public static final class Heat {
        public float value = 1;
    }

    @Component("body")
    public static final class Body {
        public float x, y, z, yaw, pitch, roll, width, height, depth, red, green, blue;
    }

    @Component("motion")
    public static final class Motion {
        public float x = 1, y = 1, z = 2, yaw, pitch, roll, width, height, depth, red, green, blue;
    }

    @Component("link")
    public static final class Link {
        public Entity target = Entity.NONE;
    }

    @Component("tag0")
    public static final class Tag0 {}

    @Component("tag1")
    public static final class Tag1 {}

    @Component("tag2")
    public static final class Tag2 {}

    @Component("tag3")
    public static final class Tag3 {}

    @Component("tag4")
    public static final class Tag4 {}

    @Component("tag5")
    public static final class Tag5 {}

    @Component("tag6")
    public static final class Tag6 {}
}
