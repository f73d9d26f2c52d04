package dev.borough.host.game.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.LinkedEntity;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.fixture.Link;
import dev.borough.host.game.City;
import dev.borough.host.ghost.GhostCollectionPrefabSerializer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each field of a serializer does. */
class SerializerTest extends WithHerd {
    @Test
    void serializersAreBuiltOnFirstNeedAndLieSideBySideInTheTable() {
        host("{}", "");
        Entity cow = put("cow", 1.234f, make("Milk", "litres", 9, "fat", 3.14, "local", 1));
        put("stone", 5);
        String hash = party.city.hash();
        City guest = join(Link.perfect());
        party.assertConverges();

        assertThat(party.city.hash()).isEqualTo(hash);
        assertThat(x(guest, cow)).isEqualTo(1.23f);
        assertThat(seen(guest, cow, "Milk"))
                .extracting("litres", "fat", "local")
                .containsExactly(9, 3.1, 7);
        assertThat(party.host.serializers()).noneMatch(each -> each.prefab().equals("herd:unused"));
        int next = 0;
        for (GhostCollectionPrefabSerializer each : party.host.serializers()) {
            assertThat(each.firstComponent).isEqualTo(next);
            next += each.numComponents;
        }
        assertThat(serializer("cow"))
                .extracting("numComponents", "numChildComponents", "snapshotSize", "changeMaskBits")
                .containsExactly(2, 0, 12, 12);
        assertThat(serializer("cow").typeHash).isNotEqualTo(serializer("stone").typeHash);
    }

    @Test
    void linkedChildrenTravelInTheirRootsRecord() {
        host("{}", "");
        Entity cow = put("cow", 0);
        Entity child = put("stone", 3);
        world.append(cow, LinkedEntity.of(child));
        City guest = join(Link.perfect());
        party.assertConverges();
        assertThat(serializer("cow"))
                .extracting("numComponents", "numChildComponents")
                .containsExactly(3, 1);
        assertThat(x(guest, child)).isEqualTo(3);
        assertThat(party.host.costs()).noneMatch(cost -> cost.prefab().equals("herd:stone"));
    }

    @Test
    void enableBitsBuffersTextAndReferencesArrive() {
        host("{}", "");
        Entity friend = put("stone", 0);
        Entity cow = put("cow", 0, make("Bell", "note", (byte) -3), make("Name", "text", "Zoë 🐄", "friend", friend));
        world.append(cow, make("Meal", "grass", (short) 4, "when", 1L << 40));
        City guest = join(Link.perfect());
        party.assertConverges();
        assertThat(serializer("cow"))
                .extracting("enableableBits", "numBuffers", "maxBufferSnapshotSize")
                .containsExactly(1, 2, 3);
        assertThat(seen(guest, cow, "Name"))
                .extracting("text", "friend")
                .containsExactly("Zoë 🐄", twin(guest, friend));

        ring(cow, false);
        for (int i = 0; i < 2000; i++) world.append(cow, make("Meal", "when", i * 7919L * i));
        party.assertConverges();
        assertThat(guest.world().query().withAll(type(guest, "Bell")).build().count())
                .isZero();
        assertThat(seen(guest, cow, "Bell")).extracting("note").isEqualTo((byte) -3);
        assertThat(guest.world().buffer(twin(guest, cow), type(guest, "Meal"))).hasSize(2001);
    }

    @Test
    void underATightBudgetTheImportantGoFirstAndNothingStarves() {
        host("{'importance': 10}", "");
        for (int i = 0; i < 320; i++) {
            for (String prefab : List.of("cow", "stone")) put(prefab, i * 0.1f, make("Walk", "speed", i * 0.001f));
        }
        join(Link.perfect());
        party.settle();
        long[] before = {serializer("cow").profilerMarker.ghosts, serializer("stone").profilerMarker.ghosts};
        party.host.setBudget(100);
        party.run(200, 1);
        long stones = serializer("stone").profilerMarker.ghosts - before[1];
        assertThat(serializer("cow").baseImportance).isEqualTo(10);
        assertThat(stones).isGreaterThan(640);
        assertThat(serializer("cow").profilerMarker.ghosts - before[0]).isGreaterThan(4 * stones);
    }

    @Test
    void whatIsNearIsSentFirst() {
        host("{}", "");
        List<Entity> stones =
                IntStream.range(0, 640).mapToObj(i -> put("stone", i * 10)).toList();
        party.host.setBudget(1);
        City guest = join(Link.perfect());
        guest.lookAt(6400, 0);
        party.run(5, 0);
        party.host.setBudget(100);
        party.run(20, 0);
        assertThat(twin(guest, stones.get(639)).isNone()).isFalse();
        assertThat(twin(guest, stones.get(100)).isNone()).isTrue();
    }

    @Test
    void aStaticGhostCostsNothingOnceAcknowledgedUnlessItsPrefabSaysOtherwise() {
        host("{'staticOptimization': false}", "");
        put("cow", 0);
        put("stone", 0);
        join(Link.perfect());
        party.settle();
        List<Host.GhostCost> before = party.host.costs();
        party.run(64, 1);
        assertThat(before)
                .filteredOn(cost -> !party.host.costs().contains(cost))
                .extracting("prefab", "mod")
                .containsExactly(tuple("herd:cow", "herd"));
        assertThat(serializer("cow").profilerMarker.nanos).isPositive();
    }

    @Test
    void theOwnerPredictsAndTheOthersInterpolateEachWithTheirOwnComponents() {
        host("{'ownerPredicted': true}", "");
        Entity cow = put(
                "cow",
                0,
                GhostOwner.of(2),
                make("Reins", "pull", 5),
                make("Dust", "cloud", 6),
                make("Secret", "code", 7),
                make("Rumour", "code", 8));
        City owner = join(Link.perfect());
        City other = join(Link.perfect());
        party.settle();
        assertThat(serializer("cow"))
                .extracting("ownerPredicted", "predictionOwnerOffset", "partialComponents", "partialSendToOwner")
                .containsExactly(true, 3, true, true);
        List<String> all = List.of("Reins", "Dust", "Secret", "Rumour");
        assertThat(all).filteredOn(name -> seen(owner, cow, name) != null).containsExactly("Reins", "Secret");
        assertThat(all).filteredOn(name -> seen(other, cow, name) != null).containsExactly("Dust", "Rumour");

        world.add(cow, GhostOwner.of(3));
        party.settle();
        assertThat(all).filteredOn(name -> seen(owner, cow, name) != null).containsExactly("Dust", "Rumour");
        assertThat(seen(other, cow, "Secret")).extracting("code").isEqualTo(7);
    }

    /** All that a guest is sent while an owner-only field takes some values. */
    private List<byte[]> bytesFor(int owner, String ghost, IntUnaryOperator codes) {
        host(ghost, "");
        Entity cow = put("cow", 0, GhostOwner.of(owner), make("Secret", "code", codes.applyAsInt(0)));
        Link link = Link.perfect();
        join(link);
        for (int i = 0; i < 40; i++) {
            world.add(cow, make("Secret", "code", codes.applyAsInt(i / 8)));
            party.run(1, 1);
        }
        return link.sent;
    }

    @Test
    void anOwnerOnlyFieldLeavesNoTraceInAnothersBytes() {
        for (String ghost : List.of("{}", "{'staticOptimization': false}"))
            assertThat(bytesFor(3, ghost, i -> 1).toArray())
                    .isEqualTo(bytesFor(3, ghost, i -> 123_456_789 * (i + 1)).toArray());
        assertThat(bytesFor(2, "{}", i -> 1).toArray())
                .isNotEqualTo(bytesFor(2, "{}", i -> 2).toArray());
    }

    @Test
    void aClassifierDecidesWhoPredictsAndThePrefabWhereItDoesNot() {
        host(
                "{'predicted': true}",
                "mod.ghosts().classify(\"cow\", Milk.class, milk -> milk.litres > 5 ? Boolean.FALSE : null);");
        Entity heavy = put("cow", 0, make("Milk", "litres", 9), make("Reins"));
        Entity light = put("cow", 0, make("Reins"));
        City guest = join(Link.perfect());
        party.settle();
        assertThat(serializer("cow").fallbackPredictionMode).isTrue();
        assertThat(Stream.of(heavy, light))
                .filteredOn(cow -> seen(guest, cow, "Reins") != null)
                .containsExactly(light);
    }

    @Test
    void aGroupsMembersArriveInTheFrameOfTheirRoot() {
        host("{'group': true}", "");
        City guest = join(new Link(1, 0.5, 0, 3));
        party.host.setBudget(200);
        Map<Entity, Entity> members = new HashMap<>();
        for (int i = 0; i < 200; i++) {
            Entity cow = put("cow", i);
            members.put(cow, put("stone", i, Owner.of(cow)));
        }
        for (int frame = 0; frame < 150; frame++) {
            party.run(1, 0);
            members.forEach((cow, member) -> assertThat(twin(guest, member).isNone())
                    .isEqualTo(twin(guest, cow).isNone()));
        }
        assertThat(serializer("cow").isGhostGroup).isTrue();
        party.assertConverges();
    }

    private static String coder(String reading) {
        return """
            mod.ghosts().serialize("cow", Milk.class, new Ghosts.Serializer() {
                public byte[] write(Ghosts.Chunk now, Ghosts.Chunk baseline) { mod.log("write"); return new byte[] {(byte) now.values("litres")[0]}; }
                public void read(byte[] data, Ghosts.Chunk now, Ghosts.Chunk baseline) { now.values("litres")[0] = %s; }
            });""".formatted(reading);
    }

    @Test
    void aModsSerializerRunsForEachGuestAndItsPreSerializerOnceForAll() {
        host(
                "{}",
                coder("data[0]")
                        + "mod.ghosts().preSerialize(\"cow\", Milk.class, chunk -> { mod.log(\"pre\"); chunk.values(\"litres\")[0] &= ~7; });");
        Entity cow = put("cow", 0);
        List<City> guests = List.of(join(Link.perfect()), join(Link.perfect()));
        party.settle();
        log.clear();
        world.add(cow, make("Milk", "litres", 45));
        party.settle();
        assertThat(log).containsExactly("[herd] pre", "[herd] write", "[herd] write");
        guests.forEach(guest ->
                assertThat(seen(guest, cow, "Milk")).extracting("litres").isEqualTo(40));
    }

    @Test
    void theAuditFindsASerializerThatReadsWhatItDidNotWrite() {
        host("{}", coder("data[0] + 1"));
        put("cow", 0);
        City guest = join(Link.perfect());
        party.settle();
        assertThat(party.host.firstDifference(guest.guest(), id -> true).orElseThrow())
                .contains("herd:milk", "has litres 0, but arrived with 1");
    }

    @Test
    void aGhostThatIsSentNowAndThenGlidesInBetween() {
        host("{}", "");
        Entity cow = put("cow", 0, make("Walk", "speed", 1f));
        City guest = join(new Link(5, 0.5, 0, 0));
        party.run(60, 1);
        int standing = 0;
        for (int i = 0; i < 100; i++) {
            float before = x(guest, cow);
            party.run(1, 1);
            if (x(guest, cow) == before) standing++;
            assertThat(x(guest, cow))
                    .isGreaterThanOrEqualTo(before)
                    .isCloseTo(world.get(cow, Transform.class).x, within(12f));
        }
        assertThat(standing).as("frames, of which half bring no news").isLessThan(35);
    }
}
