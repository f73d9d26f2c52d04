package dev.borough.host.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Singleton;
import dev.borough.host.ecs.access.Extent;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.ecs.type.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ComponentTest extends Rig {
    /** Another class for {@code t:b}, as a test has of a mod's. */
    @Component("t:b")
    public static final class TwinOfB {
        public int n;
    }

    @Test
    void everyKindOfFieldSurvivesCommandsLoopsAndLookups() {
        AllKinds value = new AllKinds();
        value.z = true;
        value.b = -128;
        value.s = -3;
        value.c = '\uFFFE';
        value.i = -4;
        value.l = Long.MIN_VALUE;
        value.f = -0f;
        value.d = 1e300;
        value.colour = Colour.GREEN;
        value.text = "é";
        value.entity = world.create();
        Entity entity = world.create(value);
        world.query().write(AllKinds.class).build().forEach(each -> seen.add(each));
        world.add(entity, Tag.class);
        assertThat(List.of(seen.get(0), world.get(entity, AllKinds.class)))
                .allSatisfy(copy -> assertThat(copy).usingRecursiveComparison().isEqualTo(value));
    }

    @Test
    void fieldInitialisersAreTheDefaultsAndANullEntityIsNone() {
        Entity entity = world.create(B.class, new AllKinds());
        assertThat(world.get(entity, B.class).n).isEqualTo(5);
        assertThat(world.get(entity, AllKinds.class))
                .extracting("colour", "text", "entity")
                .containsExactly(null, null, Entity.NONE);
    }

    @Test
    void aClassIsOnlyABindingToItsSchema() {
        assertThat(world.get(world.create(b(9)), TwinOfB.class).n).isEqualTo(9);
    }

    @Test
    void aStaleEntityNeverFindsTheOneThatTookItsSlot() {
        Entity old = world.create(a(1));
        world.destroy(old);
        Entity heir = world.create(a(2));
        assertThat((int) heir.handle()).isEqualTo((int) old.handle());
        assertThat(world.has(old, A.class)).isFalse();
        assertThatThrownBy(() -> world.get(old, A.class)).hasMessageContainingAll("t:a", "has been destroyed");
    }

    @Test
    void thereIsNoCapOnComponentTypes() {
        Registry registry = world.storage.registry;
        for (int i = 0; i < 20_000; i++)
            registry.declare(Void.class, new Schema("many:c" + i, List.of(), Set.of(), 0, 1));
        ComponentType last = registry.find("many:c19999");
        Entity entity = world.create(a(1));
        world.apply(commands -> commands.add(entity, last, last.defaults, 0, true));
        assertThat(world.storage
                        .chunkAt(world.storage.require(entity, "test"))
                        .archetype()
                        .has(last))
                .isTrue();
        assertThat(matching(query -> query)).containsExactly(1);
    }

    @Test
    void aLookupGivesCopiesAndStoresWhatItIsTold() {
        Entity entity = world.create(a(1));
        world.run(setup -> {
            Lookup.Writable<A> all = setup.write(A.class);
            return frame -> {
                all.get(entity).n = 99;
                all.update(entity, a -> a.n++);
                A mine = new A();
                assertThat(all.get(entity, mine)).isSameAs(mine);
                all.set(entity, a(mine.n * 10));
            };
        });
        assertThat(world.get(entity, A.class).n).isEqualTo(20);
    }

    @Test
    void aBufferIsAListWithIndexedAccess() {
        Entity entity = world.create(Item.class);
        world.run(setup -> {
            BufferLookup.Writable<Item> lists = setup.writeBuffer(Item.class);
            return frame -> {
                Buffer.Writable<Item> items = lists.of(entity);
                items.add(item(9, entity));
                items.clear();
                for (int i = 0; i < 4; i++) items.add(item(i, entity));
                items.remove(1);
                items.set(0, item(7, entity));
                items.update(2, item -> item.n += items.get(1).n);
                assertThatThrownBy(() -> items.get(3)).isInstanceOf(IndexOutOfBoundsException.class);
            };
        });
        assertThat(world.buffer(entity, Item.class)).extracting("n").containsExactly(7, 2, 5);
    }

    @Test
    void singletonsAreOnTheCityWhereNoQueryMeetsThem() {
        world.run(setup -> {
            Singleton<B> unwritten = setup.readSingleton(B.class);
            Buffer<Item> empty = setup.readSingletonBuffer(Item.class);
            return frame -> seen.addAll(List.of(unwritten.get(b(0)).n, empty.size()));
        });
        system("count", setup -> {
            Singleton.Writable<A> count = setup.writeSingleton(A.class);
            Buffer.Writable<Item> history = setup.writeSingletonBuffer(Item.class);
            return frame -> {
                count.update(a -> a.n++);
                history.add(item(count.get().n, Entity.NONE));
            };
        });
        tick(3);
        assertThat(seen).containsExactly(5, 0);
        assertThat(world.buffer(world.city(), Item.class)).extracting("n").containsExactly(1, 2, 3);
        assertThat(matching(query -> query)).isEmpty();
    }

    @Test
    void aGridCoversTheMapAndItsEdgeTakesWhatLiesBeyond() {
        Extent extent = new Extent();
        extent.include(-10, 1100);
        world.add(world.city(), extent);
        world.run(setup -> {
            Grid.Writable<Smog> smog = setup.writeGrid(Smog.class);
            return frame -> {
                assertThat(List.of(smog.columns(), smog.rows(), smog.columnAt(-1), smog.x(3), smog.z(0)))
                        .isEqualTo(List.of(17, 18, 0, 192f, 32f));
                assertThat(smog.at(0, 0).level).isEqualTo(1);
                smog.updateAt(-9999, 70, cell -> cell.level = 8);
                smog.updateAll(cell -> cell.level /= 2);
                assertThat(List.of(smog.get(0, 1).level, smog.get(1, 0).level, smog.get(16, 17).level))
                        .containsExactly(4f, 0.5f, 0.5f);
                assertThatThrownBy(() -> smog.get(17, 0)).hasMessageContaining("column 17, row 0 of t:smog");
                assertThatThrownBy(() -> smog.updateAll(cell -> smog.set(0, 0, cell)))
                        .hasMessageContaining("could be lost");
                assertThatThrownBy(() -> frame.commands().create(Smog.class)).hasMessageContaining("is a grid");
            };
        });
    }

    @Test
    void aDerivedComponentComesAndGoesLikeAnyOther() {
        List<Entity> both = List.of(world.create(a(1), Shade.class), world.create(a(2), Shade.class));
        world.query().write(Shade.class).build().forEach(shade -> shade.n = 9);
        world.remove(both.get(0), Shade.class);
        assertThat(matching(query -> query.withAll(Shade.class))).containsExactly(2);
        record(commands -> commands.remove(world.query().build(), Shade.class));
        assertThat(both).noneMatch(entity -> world.has(entity, Shade.class));
        world.add(both.get(0), Shade.class);
        assertThat(world.get(both.get(0), Shade.class).n).isZero();
    }

    @Test
    void theHashCoversValuesSwitchesAndBuffers() {
        Entity entity = world.create(A.class, Lamp.class, Item.class);
        Set<Long> hashes = new HashSet<>(Set.of(hash()));
        List<Consumer<CommandBuffer>> changes = List.of(
                c -> c.add(entity, a(1)),
                c -> c.setEnabled(entity, Lamp.class, false),
                c -> c.append(entity, new Item()),
                c -> c.add(entity, Tag.class),
                c -> c.create());
        assertThat(changes).allMatch(change -> {
            record(change);
            return hashes.add(hash());
        });
    }

    @Test
    void theHashLeavesOutDerivedComponentsPrefabsSlotsAndTheFormOfNaN() {
        AllKinds value = new AllKinds();
        value.f = Float.NaN;
        value.entity = world.edit(commands -> commands.createAs(1, A.class));
        world.edit(commands -> commands.createAs(2, value));
        long plain = hash();
        reset(1, 0);
        world.create(Prefab.class, a(3));
        value.f = Float.intBitsToFloat(0xFFC00001);
        value.entity = world.edit(commands -> commands.createAs(1, A.class, Shade.class));
        world.edit(commands -> commands.createAs(2, value));
        assertThat(hash()).isEqualTo(plain);
    }
}
