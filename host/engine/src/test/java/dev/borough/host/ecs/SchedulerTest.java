package dev.borough.host.ecs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Subscription;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ecs.Systems;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulerTest extends Rig {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aFrameRunsThePhasesInOrderWithAsManyTicksAsItIsGiven(int ticks) {
        for (Phase phase : Phase.values())
            mod("m").add(phase.name(), phase, says(phase.name().charAt(0)));
        scheduler().frame(ticks, 0.5f);
        assertThat(seen.stream().map(String::valueOf).collect(joining())).isEqualTo("LEI" + "F".repeat(ticks) + "UL");
        assertThat(world.clock.tick).isEqualTo(ticks);
    }

    @Test
    void systemsRunInLoadOrderUnlessTheyAskAndAnAbsentModOrdersNothing() {
        mod("a").add("x", Phase.UPDATE, says("a")).after("b:x").after("absent:x");
        mod("b").add("x", Phase.UPDATE, says("b"));
        mod("c").add("x", Phase.UPDATE, says("c"));
        mod("d").add("x", Phase.UPDATE, says("d")).before("c:x");
        tick(1);
        assertThat(seen).containsExactly("b", "a", "d", "c");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMisspeltSystemOfAPresentModIsAWarning() {
        mod("a").add("growth", Phase.UPDATE, says(1));
        mod("b").add("x", Phase.UPDATE, says(2)).after("a:grwoth");
        tick(1);
        assertThat(warnings).singleElement().asString().contains("unknown-system", "did you mean \"a:growth\"");
    }

    @Test
    void everyStretchesTheStep() {
        system("slow", setup -> frame -> seen.add(frame.tick() + " " + Math.round(30 * frame.deltaTime())))
                .every(3);
        tick(7);
        assertThat(seen).containsExactly("0 3", "3 3", "6 3");
    }

    @Test
    void aRequiredQueryHoldsTheSystemBack() {
        system("waits", setup -> {
            setup.requireForUpdate(setup.query().withAll(Tag.class).build());
            return frame -> seen.add(frame.tick());
        });
        tick(2);
        world.create(Tag.class);
        tick(1);
        assertThat(seen).containsExactly(2L);
    }

    @Test
    void whatAModDisabledOrReplacedResumesWhenItStops() {
        mod("a").add("x", Phase.UPDATE, says("x"));
        mod("a").add("y", Phase.UPDATE, says("y"));
        mod("a").add("z", Phase.UPDATE, says("z"));
        mod("b").add("x2", Phase.UPDATE, says("x2")).replaces("a:x");
        mod("b").disable("a:y");
        tick(1);
        scheduler().cast.stop("b");
        tick(1);
        assertThat(seen).containsExactly("x2", "z", "x", "y", "z");
    }

    @Test
    void twoReplacementsAreAConflictThatTheLaterWins() {
        mod("a").add("x", Phase.UPDATE, says("a"));
        mod("b").add("x", Phase.UPDATE, says("b")).replaces("a:x");
        mod("c").add("x", Phase.UPDATE, says("c")).replaces("a:x");
        tick(1);
        assertThat(seen).containsExactly("c");
        assertThat(warnings).singleElement().asString().contains("system-conflict", "b:x and c:x both replace a:x");
    }

    private Running declared(String id, boolean concurrent, Consumer<SystemSetup> access) {
        SystemPlan plan = new SystemPlan(id, Phase.UPDATE, setup -> {
            access.accept(setup);
            return frame -> {};
        });
        plan.syncs = false;
        plan.concurrent = concurrent;
        Running system = new Running(world, plan, world.clock.author(id));
        system.setUp(null);
        return system;
    }

    private static int waves(Running... systems) {
        return Waves.of(new Order(List.of(systems))).size();
    }

    @Test
    void systemsRunTogetherUnlessTheyConflictOrShareAMod() {
        Consumer<SystemSetup> reads = setup -> setup.query().read(A.class).build();
        Consumer<SystemSetup> writes = setup -> setup.write(A.class);
        assertThat(waves(declared("a:x", false, reads), declared("b:x", false, reads)))
                .isEqualTo(1);
        assertThat(waves(
                        declared("a:x", false, writes),
                        declared(
                                "b:x",
                                false,
                                setup -> setup.query().withAll(A.class).build())))
                .isEqualTo(1);
        assertThat(waves(declared("a:x", false, reads), declared("b:x", false, writes)))
                .isEqualTo(2);
        assertThat(waves(declared("a:x", false, reads), declared("a:y", false, reads)))
                .isEqualTo(2);
        assertThat(waves(declared("a:x", false, reads), declared("a:y", true, reads)))
                .isEqualTo(1);
    }

    /** They are long enough not to be small, and from the second tick neither ends until the other has begun. */
    @Test
    void largeSystemsReallyRunAtOnceButOneMayAskForTheMainThread() {
        CyclicBarrier both = new CyclicBarrier(2);
        for (String id : List.of("a", "b", "c")) {
            Systems.Registration added = quietMod(id)
                    .add(
                            "x",
                            Phase.FIXED_UPDATE,
                            setup -> frame -> assertThatCode(() -> {
                                        Thread.sleep(2);
                                        if (id.equals("c")) seen.add(Thread.currentThread());
                                        else if (frame.tick() > 0) both.await(60, TimeUnit.SECONDS);
                                    })
                                    .doesNotThrowAnyException());
            if (id.equals("c")) added.onMainThread();
        }
        tick(3);
        assertThat(faults).isEmpty();
        assertThat(seen).hasSize(3).containsOnly(Thread.currentThread());
    }

    @Test
    void randomNumbersAreKeyedBySeedSystemTickAndEntity() {
        for (long seed : new long[] {1, 2, 1}) {
            reset(1, seed);
            List<Entity> entities = List.of(world.create(), world.create());
            for (String name : List.of("x", "y")) {
                system(name, setup -> frame -> {
                    seen.add(frame.random().nextLong());
                    entities.forEach(entity -> seen.add(frame.random(entity).nextLong()));
                });
            }
            tick(2);
        }
        assertThat(seen.subList(0, 24)).doesNotHaveDuplicates();
        assertThat(seen.subList(24, 36)).isEqualTo(seen.subList(0, 12));
    }

    @Test
    void aSubscriberGetsEachObjectOnceHoweverSeldomItRuns() {
        Entity prefab = world.create(Prefab.class, PrefabRef.class);
        Map<Integer, List<Object>> told = Map.of(1, new ArrayList<>(), 5, new ArrayList<>());
        told.forEach((every, news) -> system("every" + every, setup -> {
                    Subscription objects = setup.subscribeToObjects();
                    return frame -> {
                        news.addAll(objects.created());
                        news.addAll(objects.deleted());
                    };
                })
                .every(every));
        tick(1);
        long before = hash();
        world.destroy(world.create(PrefabRef.of(prefab), Placeholder.class));
        Entity brief = world.create(PrefabRef.of(prefab), Transform.at(1, 2, 3));
        long stableId = world.stableId(brief);
        tick(1);
        world.add(brief, Tag.class);
        world.destroy(brief);
        assertThat(hash()).isEqualTo(before);
        Entity copy = world.instantiate(prefab);
        tick(10);
        assertThat(told.values())
                .allSatisfy(news -> assertThat(news)
                        .containsExactly(brief, copy, new Subscription.Gone(brief, stableId, prefab, 1, 2, 3)));
        assertThat(world.buffer(world.city(), Journal.Entry.class)).isEmpty();
    }

    @Test
    void timeAllocationCommandsAndEntitiesAreMeasured() {
        populate(10);
        system("x", setup -> {
            Query0 all = setup.query().withAll(A.class).build();
            return frame -> {
                seen.add(new byte[1 << 20]);
                all.forEach(entity -> frame.commands().add(entity, Tag.class));
            };
        });
        tick(2);
        Cost cost = scheduler().cast.costs().get(0);
        assertThat(List.of(cost.runs(), cost.commands(), cost.entities())).containsExactly(2L, 20L, 20L);
        assertThat(cost.allocatedBytes()).isGreaterThan(2 << 20);
        assertThat(cost.nanos()).isPositive();
    }
}
