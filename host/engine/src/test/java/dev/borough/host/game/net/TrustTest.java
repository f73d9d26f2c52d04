package dev.borough.host.game.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.fixture.Link;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.Party;
import dev.borough.host.game.City;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrustTest extends WithHerd {
    @Test
    void otherModsAreRefusedWithEachDifference() {
        host("{}", "");
        assertThatThrownBy(() -> party.join(builder(ModJar.of("extra")), Link.perfect()))
                .hasMessageContaining("you lack the mod herd 1.0.0")
                .hasMessageContaining("the host lacks the mod extra 1.0.0");
        assertThatThrownBy(() -> party.join(builder(herd.manifest("'version': '1.1.0'")), Link.perfect()))
                .hasMessageContaining("the mod herd is 1.0.0 there, and 1.1.0 here");
    }

    @Test
    void anotherTypeHashIsRefusedWithWhatDiffers() {
        host("{}", "");
        put("cow", 0);
        party.join(builder(herd("{'ownerPredicted': true}", "")), Link.perfect());
        assertThatThrownBy(party::settle)
                .hasMessageContaining("herd:cow")
                .hasMessageContaining("only you have [ownerPredicted]");
    }

    @Test
    void aGuestActsOnlyAsItself() {
        host("{}", "");
        Link link = Link.perfect();
        City guest = join(link);
        guest.act(1, "{\"action\": \"herd:who\"}", ruling -> {});
        guest.act(1, "{\"action\": \"herd:who\", \"player\": 1}", ruling -> log.add("refused " + ruling.isRefused()));
        party.run(5, 1);
        link.guestEnd.reliable(
                ModJar.json("{'player': 1, 'order': {'player': 1, 'action': '{\\'action\\': \\'herd:who\\'}'}}")
                        .getBytes(UTF_8));
        link.deliver(0);
        party.city.tick(1);
        assertThat(log).containsExactly("[herd] player 2", "refused true", "[herd] player 2");
    }

    @Test
    void whatAGuestOwnsWaitsForTheirPassAndGoesToNobodyElse() {
        host("{}", "");
        City owner = join(Link.perfect().as("first"));
        int number = owner.guest().player();
        owner.act(number, "{\"action\": \"herd:who\"}", ruling -> {});
        long id = world.stableId(put("cow", 0, make("Secret", "code", 99), GhostOwner.of(number)));
        party.settle();
        party.drop(owner);

        party = new Party(reload(party.city, herd));
        world = party.city.world();
        Entity cow = party.city.find(id);
        City stranger = join(Link.perfect());
        City again = join(Link.perfect().as("first"));
        party.settle();
        assertThat(stranger.guest().player()).isNotEqualTo(number);
        assertThat(seen(stranger, cow, "Secret")).isNull();
        assertThat(again.guest().player()).isEqualTo(number);
        assertThat(seen(again, cow, "Secret")).hasFieldOrPropertyWithValue("code", 99);
        assertThat(((EntityWorld) world).clock.guests).containsOnlyKeys(Players.digestOf("first"));
    }

    @Test
    void aPlayerWhoJoinsAgainTakesThePlaceOfADeadConnection() {
        host("{}", "");
        Link dead = Link.perfect();
        Message.send(dead.to(party.host).channel, message -> message.hello = party.host.hello("first"));
        dead.deliver(1);
        party.run(1, 0);
        join(Link.perfect().as("first"));
        assertThat(party.log)
                .containsExactly(
                        "Player 2 has joined",
                        "Player 2 is gone: the same player has joined again",
                        "Player 2 has joined");
    }

    @Test
    void guestsLearnWhichModHasFailedOnTheHostButNotWhatItThrew() {
        host("{}", "mod.systems().add(\"bad\", Phase.FIXED_UPDATE, s -> f -> { throw new Error(\"hush\"); });");
        City early = join(Link.perfect());
        party.run(2, 1);
        City late = join(Link.perfect());
        party.run(4, 1);
        assertThat(problems(party.city)).contains("hush");
        for (City guest : List.of(early, late))
            assertThat(problems(guest))
                    .containsOnlyOnce("mod \"herd\" has failed on the host")
                    .doesNotContain("hush");
    }

    @Test
    void aRefusalSaysWhyTheGuestsOwnCopyOfAModDidNotLoad() {
        host("{}", "");
        ModJar broken = ModJar.of("herd").setUp("throw new IllegalStateException(\"oops\");");
        assertThatThrownBy(() -> party.join(builder(broken), Link.perfect()))
                .hasMessageContaining("oops")
                .hasMessageContaining("you lack the mod herd");
    }

    private static byte[] spoil(byte[] bytes, Random random) {
        byte[] spoilt =
                Arrays.copyOf(bytes, random.nextInt(8) == 0 ? random.nextInt(2 * bytes.length + 1) : bytes.length);
        for (int i = random.nextInt(1, 4); i > 0 && spoilt.length > 0; i--)
            spoilt[random.nextInt(spoilt.length)] ^= (byte) (1 << random.nextInt(8));
        return spoilt;
    }

    private void populate() {
        host("{}", "");
        for (int i = 0; i < 40; i++)
            world.append(
                    put("cow", i, make("Walk"), make("Bell"), make("Name", "text", "cow " + i)),
                    make("Meal", "when", 5L));
    }

    /** Set {@code -Dfuzz.rounds} for a longer run. */
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 40);

    @Test
    void aBadPacketOrAFloodDropsItsSenderAndNothingElse() {
        populate();
        join(Link.perfect());
        Random random = new Random(1);
        for (int round = 0; round < 10 * ROUNDS; round++) {
            Link link = Link.perfect();
            Joining joining = link.to(party.host);
            Message.send(joining.channel, message -> message.hello = party.host.hello("fuzz"));
            for (int i = 0; i < 4; i++) {
                link.deliver(1);
                party.run(1, 0);
                byte[] order = "{\"order\":{\"action\":\"{}\",\"tick\":1}}".getBytes(UTF_8);
                if (round % 2 == 0) link.guestEnd.reliable(spoil(order, random));
                else link.guestEnd.datagram(spoil(new byte[random.nextInt(1, 40)], random));
            }
            for (int i = 0; i < 2000; i++) link.guestEnd.reliable("{\"order\":{\"action\":\"{}\"}}".getBytes(UTF_8));
            link.deliver(1);
            party.run(1, 1);
            link.deliver(1);
            assertThat(joining.mailbox.isClosed()).isTrue();
        }
        assertThat(party.log)
                .noneMatch(line -> line.startsWith("Player 2 is gone"))
                .anyMatch(line -> line.contains("malformed"))
                .anyMatch(line -> line.contains("too much"));
        party.assertConverges();
    }

    @Test
    void aGuestThatIsSentNonsenseLeavesWithAProblemOrGoesOn() {
        populate();
        int left = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Random random = new Random(round);
            Link link = Link.perfect();
            City guest = join(link);
            party.run(round % 8, 1);
            link.downwards = packet -> spoil(packet, random);
            try {
                party.run(30, 1);
            } catch (ProblemException e) {
                assertThat(e.problems()).extracting(Problem::code).containsExactly(Code.DISCONNECTED);
                left++;
            }
            party.drop(guest);
        }
        assertThat(left).isPositive();
    }
}
