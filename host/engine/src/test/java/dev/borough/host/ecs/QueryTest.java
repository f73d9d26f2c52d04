package dev.borough.host.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.ecs.Disabled;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.QueryOption;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.fixture.Link;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest extends Rig {
    @Test
    void loopsTakeFromNoneToSixComponentsWithOrWithoutTheEntity() {
        Entity entity = world.create(a(1), b(2), lamp(3), Link.class, Shade.class, Tag.class);
        world.query().withAll(Tag.class).build().forEach(seen::add);
        var three = world.query().read(A.class).read(B.class).write(Lamp.class);
        three.build().forEach((a, b, lamp) -> lamp.n += a.n + b.n);
        three.write(Link.class).build().forEach((e, a, b, lamp, link) -> link.to = e);
        three.read(Link.class)
                .write(Shade.class)
                .build()
                .parallelForEach((a, b, lamp, link, shade) -> shade.n = lamp.n);
        three.read(Link.class)
                .read(Shade.class)
                .read(Tag.class)
                .build()
                .forEach((e, a, b, lamp, link, shade, tag) -> seen.addAll(List.of(link.to, shade.n)));
        assertThat(seen).containsExactly(entity, entity, 6);
    }

    @Test
    void anOptionalComponentIsNullWhereAbsentOrOff() {
        world.create(a(1));
        Entity on = world.create(a(2), lamp(20));
        Entity off = world.create(a(3), lamp(30));
        record(commands -> commands.setEnabled(off, Lamp.class, false));
        world.query()
                .read(A.class)
                .optionalWrite(Lamp.class)
                .build()
                .forEach((a, lamp) -> seen.add(lamp == null ? -a.n : lamp.n++));
        assertThat(seen).containsExactlyInAnyOrder(-1, 20, -3);
        assertThat(world.get(on, Lamp.class).n).isEqualTo(21);
    }

    @Test
    void allAnyAndNoneFilter() {
        world.create(a(0));
        world.create(a(1), B.class);
        world.create(a(2), Tag.class);
        world.create(a(3), B.class, Tag.class);
        assertThat(matching(query -> query.withAll(B.class, Tag.class))).containsExactly(3);
        assertThat(matching(query -> query.withAny(B.class, Tag.class))).containsExactly(1, 2, 3);
        assertThat(matching(query -> query.withNone(B.class, Tag.class))).containsExactly(0);
        assertThatThrownBy(() -> matching(query -> query.withAll(A.class))).hasMessageContaining("named t:a twice");
    }

    @Test
    void aComponentThatIsOffFailsWithAllMatchesWithNoneAndKeepsItsValue() {
        world.create(a(1), Lamp.class);
        Entity off = world.create(a(2), lamp(7));
        world.run(setup -> {
            Lookup.Writable<Lamp> lamps = setup.write(Lamp.class);
            return frame -> lamps.setEnabled(off, false);
        });
        assertThat(matching(query -> query.withAll(Lamp.class))).containsExactly(1);
        assertThat(matching(query -> query.withNone(Lamp.class))).containsExactly(2);
        assertThat(world.get(off, Lamp.class).n).isEqualTo(7);
    }

    @Test
    void prefabsAndTheDisabledAreHiddenUnlessAskedFor() {
        world.create(a(0));
        world.create(a(1), Prefab.class);
        world.create(a(2), Disabled.class);
        world.create(a(3), Prefab.class, Disabled.class);
        assertThat(matching(query -> query)).containsExactly(0);
        assertThat(matching(query -> query.withAll(Prefab.class))).containsExactly(1);
        assertThat(matching(query -> query.with(QueryOption.INCLUDE_DISABLED))).containsExactly(0, 2);
        assertThat(matching(query -> query.withAll(Disabled.class).with(QueryOption.INCLUDE_PREFAB)))
                .containsExactly(2, 3);
    }

    @Test
    void aTagTakesEntitiesOverFromAWriterUntilItsModFails() {
        world.create(a(0));
        world.create(a(100), Takeover.class);
        system("grow", setup -> {
            Query1<A> all = setup.query()
                    .write(A.class)
                    .with(QueryOption.FILTER_WRITE_GROUP)
                    .build();
            return frame -> all.forEach(a -> a.n++);
        });
        tick(2);
        assertThat(matching(query -> query.with(QueryOption.FILTER_WRITE_GROUP)))
                .containsExactly(2, 100);
        assertThat(world.query()
                        .write(A.class)
                        .withAll(Takeover.class)
                        .with(QueryOption.FILTER_WRITE_GROUP)
                        .build()
                        .count())
                .isEqualTo(1);
        scheduler().cast.stop("own");
        tick(1);
        assertThat(matching(query -> query)).containsExactly(3, 101);
    }

    @ParameterizedTest
    @ValueSource(longs = {1000, Integer.MAX_VALUE - 3, 0xFFFF_FFFFL - 3})
    void aChangeFilterSeesAllAtFirstAndThenOnlyChunksThatOthersWrote(long version) {
        world.storage.restoreVersion(version);
        world.create(a(0), B.class);
        world.create(a(0), Tag.class);
        system("watch", setup -> {
            Query1<A> changed = setup.query().write(A.class).changed(A.class).build();
            return frame -> {
                seen.add(changed.count());
                changed.forEach(a -> a.n++);
            };
        });
        system("touch", setup -> {
            Query1<A> reading = setup.query().read(A.class).build();
            Query1<B> filtering = setup.query().write(B.class).withAll(A.class).build();
            Query1<A> writing = setup.query().write(A.class).withAll(Tag.class).build();
            return frame -> {
                reading.forEach(a -> {});
                filtering.forEach(b -> b.n++);
                if (frame.tick() == 1) writing.forEach(a -> {});
            };
        });
        tick(4);
        assertThat(seen).containsExactly(2, 0, 1, 0);
    }

    @Test
    void ifAParallelLoopThrowsTheOtherChunksFinishAndTheFirstErrorIsReported() {
        populate(3 * Chunk.ROWS);
        assertThatThrownBy(() -> world.query().write(A.class).build().parallelForEach(a -> {
                    if (a.n == Chunk.ROWS - 1 || a.n == Chunk.ROWS) throw new IllegalStateException("at " + a.n);
                    a.n = -1;
                }))
                .hasMessage("at " + (Chunk.ROWS - 1));
        assertThat(matching(query -> query).stream().filter(n -> n < 0).count()).isEqualTo(2 * Chunk.ROWS - 1);
    }

    @Test
    void aParallelLoopsCommandsPlayInTheOrderOfOneThread() {
        reset(8, 0);
        populate(5 * Chunk.ROWS);
        Entity list = world.create(Item.class);
        world.run(setup -> {
            Query1<A> all = setup.query().read(A.class).build();
            return frame -> {
                frame.commands().append(list, item(-1, list));
                all.parallelForEach(a ->
                        frame.commands().append(list, item(a.n, frame.commands().create())));
                frame.commands().append(list, item(5 * Chunk.ROWS, list));
            };
        });
        assertThat(world.buffer(list, Item.class).stream().map(item -> item.n).toList())
                .isEqualTo(IntStream.rangeClosed(-1, 5 * Chunk.ROWS).boxed().toList());
    }
}
