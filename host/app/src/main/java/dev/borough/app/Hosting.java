package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.net.Host;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import dev.borough.net.Door;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Lets other players into a city, if that is asked for. */
final class Hosting implements AutoCloseable {
    @Option(names = "--host", description = "Let others join, and print the invite.")
    private boolean hosts;

    @Option(
            names = "--host-address",
            paramLabel = "ADDRESS",
            description = "This machine's address on which guests come. Default: loopback.")
    private @Nullable InetAddress address;

    @Option(
            names = "--host-port",
            paramLabel = "N",
            description = "The UDP port on which they come. Default: any that is free.")
    private int port;

    private @Nullable Door door;
    private @Nullable Host host;

    void check() {
        Usage.requireRange("--host-port", port, 0, 65_535);
        if (!hosts && (address != null || port != 0))
            throw Problem.error(Code.USAGE, "an address or a port for guests needs --host")
                    .withFix("add --host")
                    .toException();
        if (address != null && address.isAnyLocalAddress())
            throw Problem.error(Code.USAGE, "no invite could lead to " + address.getHostAddress())
                    .withFix("give the address by which guests reach this machine")
                    .toException();
    }

    /** The invite stays the same for each city that follows. */
    void serve(City city, Consumer<String> say) {
        if (!hosts) return;
        if (host != null) host.dismissAll("the mods were reloaded");
        host = city.host(line -> say.accept(Text.printable(line)));
        if (door != null) {
            door.leadTo(host);
            return;
        }
        door = new Door(
                new InetSocketAddress(address == null ? InetAddress.getLoopbackAddress() : address, port), host);
        say.accept("Invite: " + door.invite());
    }

    List<Host.GhostCost> costs() {
        return host == null ? List.of() : host.costs();
    }

    /** Close the city first, which sends its guests away. */
    @Override
    public void close() {
        if (door != null) door.close();
    }
}
