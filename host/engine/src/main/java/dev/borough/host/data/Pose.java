package dev.borough.host.data;

import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.json.Json;
import java.util.List;

/** A position in metres and a rotation in degrees, as data and maps write them. */
public record Pose(float x, float y, float z, float yaw, float pitch, float roll) {
    /** Floats still tell centimetres apart here. */
    public static final int MOST_METRES = 100_000;

    private static final int MOST_DEGREES = 1_000_000;

    /** From an object's {@code position}, {@code yaw}, {@code pitch} and {@code roll}, each 0 where absent. */
    public static Pose read(Json object) {
        float[] position = object.get("position").isPresent() ? point(object.get("position"), 3) : new float[3];
        return new Pose(
                position[0],
                position[1],
                position[2],
                angle(object, "yaw"),
                angle(object, "pitch"),
                angle(object, "roll"));
    }

    /** Reads {@code [x, y, z]} or {@code [x, z]}, whichever has that many numbers. */
    public static float[] point(Json list, int numbers) {
        float[] point = new float[numbers];
        List<Json> items = list.items();
        if (items.size() != numbers) {
            list.error(
                    "a point here needs " + numbers + " numbers, but has " + items.size(),
                    "write it as " + (numbers == 3 ? "[x, y, z], with y up" : "[x, z]"));
            return point;
        }
        for (int i = 0; i < numbers; i++) point[i] = (float) items.get(i).number(-MOST_METRES, MOST_METRES, 0) + 0f;
        return point;
    }

    private static float angle(Json object, String key) {
        return (float) object.get(key).number(-MOST_DEGREES, MOST_DEGREES, 0) + 0f;
    }

    /** The identity of something that has no key: its prefab and its pose. */
    public long identity(long prefab) {
        return Mix.ofFloats(prefab, x, y, z, yaw, pitch, roll);
    }

    public Transform toTransform() {
        Transform transform = Transform.at(x, y, z);
        transform.yaw = yaw;
        transform.pitch = pitch;
        transform.roll = roll;
        return transform;
    }

    public ObjectDefinition toDefinition() {
        ObjectDefinition definition = ObjectDefinition.at(x, y, z);
        definition.yaw = yaw;
        definition.pitch = pitch;
        definition.roll = roll;
        return definition;
    }
}
