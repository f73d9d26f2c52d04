package dev.borough.host.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Rng;
import dev.borough.host.link.ModFault;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each misuse fails in the call that makes it, and the fault names the mod, the system and the component. */
class MisuseTest extends Rig {
    private Entity entity;

    @BeforeEach
    void createOne() {
        entity = world.create(a(1), Link.class, Item.class);
    }

    private void assertFails(String message, GameSystem.Factory factory) {
        system("bad", setup -> {
            GameSystem system = factory.create(setup);
            return frame -> {
                system.update(frame);
                seen.add("went on");
            };
        });
        tick(1);
        assertThat(faults).singleElement().asString().contains("mod \"m\"", "system m:bad", message);
        assertThat(seen).isEmpty();
    }

    @Test
    void readingAStaleEntity() {
        world.destroy(entity);
        assertFails("t:a of " + entity + ", which has been destroyed", setup -> {
            Lookup<A> all = setup.read(A.class);
            return frame -> all.get(entity);
        });
    }

    @Test
    void readingWhatAnEntityLacks() {
        assertFails("has no t:b", setup -> {
            Lookup<B> all = setup.read(B.class);
            return frame -> all.get(entity);
        });
    }

    @Test
    void aDeferredEntityAsATargetInAnotherBuffer() {
        assertFails(
                "deferred entity for t:b",
                setup ->
                        frame -> frame.commands().add(frame.postUpdateCommands().create(), b(1)));
    }

    @Test
    void aDeferredEntityAsAnElementInAnotherBuffer() {
        assertFails(
                "deferred entity for t:item",
                setup -> frame -> frame.commands()
                        .append(entity, item(0, frame.postUpdateCommands().create())));
    }

    @Test
    void aDeferredEntityAfterItsPlayback() {
        List<Entity> kept = new ArrayList<>();
        system("bad", setup -> frame -> {
            kept.add(frame.commands().create());
            frame.commands().add(kept.get(0), Tag.class);
        });
        tick(2);
        assertThat(faults).singleElement().asString().contains("m:bad at tick 1", "deferred entity for t:tag");
    }

    @Test
    void aDeferredEntityWrittenByALoop() {
        assertFails("t:link.to was given a deferred entity", setup -> {
            Query1<Link> links = setup.query().write(Link.class).build();
            return frame -> links.forEach(link -> link.to = frame.commands().create());
        });
    }

    @Test
    void aDeferredEntityWrittenByALookup() {
        assertFails("t:link.to was given a deferred entity", setup -> {
            Lookup.Writable<Link> links = setup.write(Link.class);
            return frame -> links.set(entity, link(frame.commands().create()));
        });
    }

    @Test
    void declaringAfterSetUp() {
        assertFails("declared access to t:a after its set-up", setup -> frame -> setup.read(A.class));
    }

    @Test
    void usingAnotherSystemsLookup() {
        List<Lookup<A>> shared = new ArrayList<>();
        system("owner", setup -> {
            shared.add(setup.read(A.class));
            return frame -> {};
        });
        assertFails(
                "undeclared access: the lookup of t:a belongs to system m:owner",
                setup -> frame -> shared.get(0).get(entity));
    }

    @Test
    void usingACommandBufferAfterItsUpdate() {
        List<CommandBuffer> shared = new ArrayList<>();
        quietMod("m").add("owner", Phase.FIXED_UPDATE, setup -> frame -> {
            frame.commands().create();
            shared.add(frame.commands());
        });
        assertFails(
                "this command buffer belongs to system m:owner",
                setup -> frame -> shared.get(0).create());
    }

    @Test
    void castingALookupToWriteThroughIt() {
        assertFails("the lookup of t:a, which it declared as read-only", setup -> {
            Lookup<A> all = setup.read(A.class);
            return frame -> ((Lookup.Writable<A>) all).set(entity, a(2));
        });
    }

    @Test
    void writingARunningLoopsComponentByALookup() {
        assertFails("the lookup of t:a inside a forEach", setup -> {
            Query1<A> all = setup.query().write(A.class).build();
            Lookup.Writable<A> lookup = setup.write(A.class);
            return frame -> all.forEach(a -> lookup.set(entity, a));
        });
    }

    @Test
    void writingARunningLoopsComponentByAnotherLoop() {
        assertFails("the query of [t:a] inside a forEach", setup -> {
            Query1<A> all = setup.query().write(A.class).build();
            return frame -> all.forEach(outer -> all.forEach(inner -> inner.n++));
        });
    }

    @Test
    void writingABufferInsideItsOwnUpdate() {
        world.append(entity, new Item());
        assertFails("the lookup of t:item inside a forEach or update", setup -> {
            BufferLookup.Writable<Item> items = setup.writeBuffer(Item.class);
            return frame -> items.of(entity).update(0, item -> items.of(entity).clear());
        });
    }

    @Test
    void writingByALookupInAParallelLoop() {
        assertFails("the lookup of t:link inside a parallel loop", setup -> {
            Query1<A> all = setup.query().read(A.class).build();
            Lookup.Writable<Link> links = setup.write(Link.class);
            return frame -> all.parallelForEach(a -> links.set(entity, new Link()));
        });
    }

    @Test
    void readingWhatAParallelLoopWrites() {
        assertFails("the lookup of t:a inside a parallel loop that writes", setup -> {
            Query1<A> all = setup.query().write(A.class).build();
            Lookup<A> lookup = setup.read(A.class);
            return frame -> all.parallelForEach(a -> a.n = lookup.get(entity).n);
        });
    }

    @Test
    void theSharedRandomStreamInAParallelLoop() {
        assertFails("frame.random(entity)", setup -> {
            Query0 all = setup.query().build();
            return frame -> {
                Rng random = frame.random();
                all.parallelForEach(each -> random.nextInt(2));
            };
        });
    }

    @Test
    void subscribingInASystemThatRunsOnce() {
        mod("m").add("bad", Phase.LOAD, setup -> {
            setup.subscribeToObjects();
            return frame -> {};
        });
        assertThatThrownBy(this::scheduler).hasMessageContainingAll("m:bad", "cannot subscribe");
    }

    @Test
    void aStructuralChangeInASystem() {
        assertFails("structure cannot change", setup -> frame -> world.destroy(entity));
    }

    @Test
    void aStructuralChangeWhileTheHostIterates() {
        assertThatThrownBy(() -> world.query().build().forEach(world::destroy))
                .hasMessageContaining("while it is being iterated");
        assertThat(world.exists(entity)).isTrue();
    }

    @Test
    void anOrderingCycleIsToldWithItsPathAndMods() {
        mod("a").add("x", Phase.UPDATE, says(1)).after("c:z");
        mod("b").add("y", Phase.UPDATE, says(2)).after("a:x");
        mod("c").add("z", Phase.UPDATE, says(3)).after("b:y");
        assertThatThrownBy(this::scheduler)
                .isInstanceOf(ModFault.class)
                .hasMessageContaining("a:x after c:z after b:y after a:x (asked for by a, b, c)");
    }
}
