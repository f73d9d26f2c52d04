package dev.borough.host.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.LinkedEntity;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.World;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Invariants;
import dev.borough.host.fixture.Link;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandTest extends Rig {
    @Test
    void postUpdateCommandsPlayBeforeTheNextSystemAndTheOthersAtTheEndOfThePhase() {
        GameSystem.Factory counting = setup -> {
            Query0 all = setup.query().build();
            return frame -> seen.add(all.count());
        };
        system("make", setup -> frame -> {
            frame.commands().createMany(10);
            frame.postUpdateCommands().create();
        });
        system("next", counting);
        mod("m").add("later", Phase.UPDATE, counting);
        tick(1);
        assertThat(seen).containsExactly(1, 11);
    }

    @Test
    void buffersPlayInSystemOrder() {
        Entity list = world.create();
        system("one", setup -> frame -> frame.commands().append(list, item(1, list)));
        system("two", setup -> frame -> frame.commands().append(list, item(2, list)))
                .before("one");
        tick(1);
        assertThat(world.buffer(list, Item.class)).extracting("n").containsExactly(2, 1);
    }

    @Test
    void valuesAreCopiedWhenRecorded() {
        record(commands -> {
            A value = a(1);
            commands.createMany(2, value);
            value.n = 2;
            commands.add(commands.create(), value);
            value.n = 3;
        });
        assertThat(matching(query -> query)).containsExactly(1, 1, 2);
    }

    @Test
    void aCommandForWhatHasGoneIsSkippedAndCounted() {
        Entity entity = world.create(a(1));
        system("first", setup -> frame -> frame.commands().destroy(entity));
        system("second", setup -> frame -> {
            frame.commands().add(entity, b(1));
            frame.commands().destroy(entity);
            frame.commands().instantiate(entity);
        });
        tick(1);
        assertThat(faults).isEmpty();
        assertThat(scheduler().cast.costs())
                .extracting(Cost::system, Cost::commands, Cost::skippedCommands)
                .contains(tuple("m:first", 1L, 0L), tuple("m:second", 0L, 3L));
    }

    @Test
    void aValueForAQueryOverwritesAndMayHoldADeferredEntity() {
        world.create(a(1), Link.class);
        world.create(a(2));
        world.run(setup -> {
            Query0 all = setup.query().withAll(A.class).build();
            return frame -> frame.commands().add(all, link(frame.commands().create(b(7))));
        });
        world.query().read(Link.class).build().forEach(link -> seen.add(world.get(link.to, B.class).n));
        assertThat(seen).containsExactly(7, 7);
    }

    @Test
    void aRefusedCommandLeavesTheBufferSound() {
        Entity foreign = world.newCommandBuffer().create();
        record(commands -> {
            assertThatThrownBy(() -> commands.create(a(1), link(foreign))).hasMessageContaining("t:link");
            assertThatThrownBy(() -> commands.create(a(1), a(2))).hasMessageContaining("twice");
            assertThatThrownBy(() -> commands.createMany(-1)).hasMessageContaining("cannot create -1");
            commands.create(a(3), new Link());
        });
        assertThat(matching(query -> query)).containsExactly(3);
    }

    @Test
    void aCopyOfAPrefabHasItsOwnChildrenAndTheSameOutsiders() {
        Entity outsider = world.create();
        Entity root = world.create(Prefab.class, a(1), link(outsider));
        Entity child = world.create(Prefab.class, b(2), link(root));
        world.append(root, LinkedEntity.of(child));
        record(commands -> commands.instantiate(root, 3));
        world.query().read(Link.class).withAll(A.class).build().forEach((copy, link) -> {
            Entity own = world.buffer(copy, LinkedEntity.class).get(0).entity;
            assertThat(link.to).isEqualTo(outsider);
            assertThat(world.get(own, Link.class).to).isEqualTo(copy);
            assertThat(world.has(own, Prefab.class)).isFalse();
            seen.add(world.stableId(own));
        });
        assertThat(seen).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void aSystemsCommandsCanBeLeftInTheCallersBuffer() {
        CommandBuffer buffer = world.newCommandBuffer();
        Entity deferred = buffer.create(a(1));
        world.run(
                setup -> frame -> {
                    frame.commands().add(deferred, a(2));
                    frame.postUpdateCommands().create(a(3));
                },
                buffer);
        assertThat(matching(query -> query)).isEmpty();
        world.playBack(buffer);
        world.playBack(buffer);
        assertThat(matching(query -> query)).containsExactly(2, 3);
    }

    @Test
    void aSeparateWorldMovesInWithItsReferencesAndStableIds() {
        Entity local = world.create(a(-1));
        World other = world.newWorld();
        Entity first = other.create(a(0), link(local));
        Entity gone = other.create();
        other.destroy(gone);
        other.append(first, item(0, other.create(link(first))));
        other.append(first, item(0, gone));
        other.run(setup -> frame -> frame.commands().createMany(2 * Chunk.ROWS, b(1)));
        long stableId = other.stableId(first);

        Entity moved = world.moveIn(other).apply(first);

        List<Item> items = world.buffer(moved, Item.class);
        assertThat(List.of(world.get(moved, Link.class).to, world.get(items.get(0).to, Link.class).to))
                .containsExactly(local, moved);
        assertThat(world.exists(items.get(1).to)).isFalse();
        assertThat(world.stableId(moved)).isEqualTo(stableId).isNotEqualTo(world.stableId(local));
        assertThat(other.query().build().count()).isZero();
        other.run(setup -> frame -> frame.commands().createMany(Chunk.ROWS, b(2)));
        world.query().read(B.class).build().forEach(b -> seen.add(b.n));
        assertThat(seen).hasSize(2 * Chunk.ROWS).containsOnly(1);
        Invariants.check(((EntityWorld) other).storage);
    }

    @Test
    void aSeparateWorldWhoseSingletonsWouldBeLostIsRefused() {
        World other = world.newWorld();
        other.add(other.city(), a(1));
        assertThatThrownBy(() -> world.moveIn(other)).hasMessageContainingAll("singletons", "t:a");
        assertThatThrownBy(() -> world.moveIn(world)).hasMessageContaining("newWorld");
    }
}
