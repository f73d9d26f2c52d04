package dev.borough.host.game.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.host.fixture.Link;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.util.Arrays;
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
            Message.send(joining.channel, message -> message.hello = party.host.hello());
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
