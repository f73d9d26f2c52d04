package dev.borough.bench;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.borough.api.base.Motion;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Kryo at its fastest writes the id and transform of each mover that has changed. Only the writing counts: it is told which those are. */
final class KryoGhosts implements Trial {
    private final Traffic traffic;
    private final Kryo kryo = new Kryo();
    private final Output out = new UnsafeOutput(1 << 20, -1);
    private final FieldSerializer<Transform> serializer;
    private final Map<Entity, Transform> last = new HashMap<>();
    private long nanos;

    private record Change(long id, Transform at) {}

    KryoGhosts(int movers) {
        traffic = new Traffic(movers);
        FieldSerializer.FieldSerializerConfig config = new FieldSerializer.FieldSerializerConfig();
        config.setFixedFieldTypes(true);
        config.setVariableLengthEncoding(false);
        serializer = new FieldSerializer<>(kryo, Transform.class, config);
    }

    @Override
    public void run() {
        World world = traffic.city.world();
        for (int i = 0; i < Traffic.TICKS; i++) {
            traffic.city.tick(1);
            List<Change> changes = new ArrayList<>();
            world.query().read(Transform.class).withAll(Motion.class).build().forEach((entity, at) -> {
                Transform was = last.put(entity, at);
                if (was == null || was.x != at.x || was.z != at.z || was.yaw != at.yaw)
                    changes.add(new Change(world.stableId(entity), at));
            });
            long start = System.nanoTime();
            out.reset();
            for (Change change : changes) {
                out.writeLong(change.id);
                kryo.writeObject(out, change.at, serializer);
            }
            nanos += System.nanoTime() - start;
        }
    }

    @Override
    public long time() {
        nanos = 0;
        run();
        return nanos;
    }

    @Override
    public double result() {
        return Traffic.sum(traffic.city);
    }

    @Override
    public void close() {
        traffic.close();
    }
}
