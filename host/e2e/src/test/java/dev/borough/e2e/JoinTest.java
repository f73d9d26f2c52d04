package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.host.game.net.Joining;
import dev.borough.net.Dialer;
import dev.borough.net.Invite;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real transport, to a host in another process on loopback. */
class JoinTest {
    @TempDir
    Path folder;

    private Launched join(Object invite, String... more) {
        return Launched.with(
                "1g",
                folder,
                Stream.concat(Stream.of("join", "--ticks", "30", invite.toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    private static void dial(Invite invite, Consumer<Joining> then) {
        try (Dialer dialer = new Dialer()) {
            then.accept(new Joining(listener -> dialer.connect(invite, listener)));
        }
    }

    @Test
    void onlyThoseWithTheInviteAndTheSameModsGetIn() throws Exception {
        try (Playing host = new Playing(folder, "play", "--host", "--examples", "--map", "tiny", "--profile")) {
            Invite invite = Invite.parse(host.await("Invite: "));
            assertThat(invite.host()).isEqualTo("127.0.0.1");

            assertThatThrownBy(() -> dial(
                            new Invite(invite.host(), invite.port(), "0".repeat(32), invite.fingerprint()),
                            joining -> {}))
                    .hasMessageContaining("secret");
            assertThatThrownBy(() -> dial(
                            new Invite(invite.host(), invite.port(), invite.secret(), "0".repeat(64)), joining -> {}))
                    .hasMessageContaining("certificate");
            assertThat(join(invite).problems())
                    .contains(
                            "join-refused: cannot join: you lack the mod alpine 1.0.0; fix: install exactly the mods that the host has. They are never sent");

            Launched guest =
                    join("Invite:", "<" + invite.toString().replace("/1", "/\n1") + ">", "--examples", "--as", "me");
            assertThat(guest.problems()).isEmpty();
            assertThat(guest.result().get("entities").getAsInt()).isGreaterThan(100);
            assertThat(host.await("Player 2 is gone: ")).isEqualTo("it has left");

            Launched ended = host.interrupt();
            assertThat(ended.exitCode()).isZero();
            assertThat(ended.result().get("ghosts").toString()).contains("\"mod\":\"base\"");
        }
    }

    @Test
    void halfAnInviteIsAUsageProblem() {
        assertThatThrownBy(() -> Invite.parse("borough://127.0.0.1:4000/abc"))
                .hasMessageContaining("not a whole invite");
    }
}
