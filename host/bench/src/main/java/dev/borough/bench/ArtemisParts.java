package dev.borough.bench;

import com.artemis.Component;
import java.util.List;

/** The mod's components again, since artemis-odb's must extend its own class. */
public final class ArtemisParts {
    static final List<Class<? extends Component>> TAGS =
            List.of(Tag0.class, Tag1.class, Tag2.class, Tag3.class, Tag4.class, Tag5.class, Tag6.class);

    private ArtemisParts() {}

    public static final class Position extends Component {
        public float x;
        public float y;
        public float z;
    }

    public static final class Velocity extends Component {
        public float x;
        public float y = 1;
        public float z = 2;
    }

    public static final class Health extends Component {
        public int value;
    }

    public static final class Force extends Component {
        public float x = 1;
        public float y = 2;
        public float z = 3;
    }

    public static final class Mass extends Component {
        public float inverse = 0.5f;
    }

    public static final class Drag extends Component {
        public float share = 0.99f;
    }

    public static final class Heat extends Component {
        public float value = 1;
    }

    public static final class Body extends Component {
        public float x, y, z, yaw, pitch, roll, width, height, depth, red, green, blue;
    }

    public static final class Motion extends Component {
        public float x = 1, y = 1, z = 2, yaw, pitch, roll, width, height, depth, red, green, blue;
    }

    public static final class Tag0 extends Component {}

    public static final class Tag1 extends Component {}

    public static final class Tag2 extends Component {}

    public static final class Tag3 extends Component {}

    public static final class Tag4 extends Component {}

    public static final class Tag5 extends Component {}

    public static final class Tag6 extends Component {}
}
