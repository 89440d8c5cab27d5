"""Real Redis on loopback in each way that it can be run, and the upsets that each must survive."""

import contextlib
import re
import subprocess
from pathlib import Path
from urllib.parse import quote

import redis
import trustme
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.retry import Retry

from crazy_eights.load.ports import free_port
from crazy_eights.store.embedded.program import find_redis_server
from tools.harness.patience import wait_until

PASSWORD = "hush/hush@8"
LOGIN = f":{quote(PASSWORD, safe='')}@"
# How long a silent primary is waited for. A busy machine must not cause a failover of its own.
_HASTY_MS, _PATIENT_MS = 1500, 120_000
_MANUAL = (Path(__file__).parents[2] / "docs/operating.md").read_text()
LEAST_ACL = re.search(r"ACL SETUSER eights on >PASSWORD (.*)", _MANUAL)[1]


def user_url(admin, url, acl):
    """Gives a Redis the user `eights`, with these permissions alone."""
    admin.execute_command("ACL", "SETUSER", "eights", "reset", "on", f">{PASSWORD}", *acl.split())
    return re.sub(r"//([^/@]*@)?", f"//eights{LOGIN}", url, count=1)


def settles(condition):
    def holds():
        with contextlib.suppress(redis.RedisError):
            return condition()

    return wait_until(holds)


class Instance:
    """One process, which wants a password, and TLS if it is given a certificate authority."""

    def __init__(self, folder, lines=(), flags=(), authority=None, db=0):
        self.port = free_port()
        self._folder, self._flags = folder / str(self.port), flags
        self._folder.mkdir()
        lines = ["bind 127.0.0.1", f"requirepass {PASSWORD}", "logfile redis.log", *lines]
        trust = {}
        if authority:
            pem, ca = self._folder / "server.pem", self._folder / "ca.pem"
            authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
            authority.cert_pem.write_to_path(ca)
            lines += ["port 0", f"tls-port {self.port}", f"tls-cert-file {pem}"]
            lines += [f"tls-key-file {pem}", f"tls-ca-cert-file {ca}", "tls-auth-clients no"]
            lines += ["tls-replication yes", "tls-cluster yes"]
            trust = {"ssl": True, "ssl_ca_certs": str(ca)}
        else:
            lines.append(f"port {self.port}")
        (self._folder / "redis.conf").write_text("\n".join(lines) + "\n")
        self.client = redis.Redis(
            "127.0.0.1",
            self.port,
            db=db,
            password=PASSWORD,
            protocol=2,
            decode_responses=True,
            retry=Retry(NoBackoff(), 0),
            socket_timeout=30,
            **trust,
        )
        self.start()

    def __str__(self):
        return f"127.0.0.1:{self.port}"

    def start(self):
        command = [find_redis_server(), "./redis.conf", *self._flags]
        self.process = subprocess.Popen(command, cwd=self._folder)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def do(self, *words):
        return self.client.execute_command(*words)

    def is_primary(self):
        return self.process.poll() is None and self.do("ROLE")[0] == "master"

    def is_in_step(self):
        return self.client.info("replication").get("master_link_status") == "up"


class Fleet(contextlib.ExitStack):
    def __init__(self, folder, tls=False):
        super().__init__()
        self._folder, self._authority = folder, trustme.CA() if tls else None
        self.scheme, self._query = "redis", []
        if tls:
            self._authority.cert_pem.write_to_path(folder / "ca.pem")
            self.scheme, self._query = "rediss", [f"ssl_ca_certs={folder / 'ca.pem'}"]

    def __enter__(self):
        try:
            self.url = self.set_up()
        except BaseException:
            self.close()
            raise
        return self

    def query(self, *more):
        return "?" + "&".join([*self._query, *more])

    def launch(self, lines, flags=(), db=0):
        instance = Instance(self._folder, lines, flags, self._authority, db)
        self.callback(instance.kill)
        settles(instance.client.ping)
        return instance

    def data_server(self, *lines, db=0):
        # Under `everysec` a slow disk holds writes back, and a kill then loses them.
        durable = ["appendonly yes", "appendfsync no"]
        replicated = [f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0"]
        return self.launch([*durable, *replicated, *lines], db=db)

    @contextlib.contextmanager
    def death_of(self, primary):
        """The caller stays inside until a replica has taken over."""
        self.wait_for_the_silent(_HASTY_MS)
        primary.kill()
        yield
        self.wait_for_the_silent(_PATIENT_MS)

    def primaries(self):
        return [server for server in self.servers if server.is_primary()]


class Single(Fleet):
    def set_up(self):
        self.servers = [self.data_server(db=3)]
        return f"{self.scheme}://{LOGIN}{self.servers[0]}/3{self.query()}"

    def owner_of(self, key):
        return self.servers[0]

    def restart(self):
        self.servers[0].kill()
        self.servers[0].start()
        settles(self.servers[0].client.ping)


class Sentinels(Fleet):
    """A primary, two replicas and three Sentinels."""

    def set_up(self):
        primary = self.data_server()
        replicas = [self.data_server(f"replicaof 127.0.0.1 {primary.port}") for _ in range(2)]
        self.servers = [primary, *replicas]
        settles(lambda: all(replica.is_in_step() for replica in replicas))
        lines = [
            f"sentinel monitor cards 127.0.0.1 {primary.port} 2",
            f"sentinel auth-pass cards {PASSWORD}",
            f"sentinel down-after-milliseconds cards {_PATIENT_MS}",
            "sentinel failover-timeout cards 3000",
        ]
        self.sentinels = [self.launch(lines, ["--sentinel"]) for _ in range(3)]
        for sentinel in self.sentinels:
            settles(lambda sentinel=sentinel: self._knows_everyone(sentinel))
        hosts = ",".join(map(str, self.sentinels))
        query = self.query(f"sentinel_password={quote(PASSWORD, safe='')}")
        return f"{self.scheme}+sentinel://{LOGIN}{hosts}/cards{query}"

    def wait_for_the_silent(self, ms):
        for sentinel in self.sentinels:
            sentinel.do("SENTINEL", "SET", "cards", "down-after-milliseconds", ms)

    def owner_of(self, key):
        return self._named_primary()

    def hand_over(self):
        """The old primary stays up, and for a while does not know that it has been replaced."""
        old = self._named_primary()
        settles(lambda: self.sentinels[0].do("SENTINEL", "FAILOVER", "cards"))
        settles(lambda: self._named_primary() is not old)
        return self._named_primary()

    def _named_primary(self):
        port = self.sentinels[0].client.sentinel_master("cards", return_responses=True)["port"]
        return next(server for server in self.servers if server.port == port)

    def _knows_everyone(self, sentinel):
        state = sentinel.client.sentinel_master("cards", return_responses=True)
        return state["num-slaves"] == state["num-other-sentinels"] == 2


class Cluster(Fleet):
    """Three primaries, each with `replicas` of its own."""

    def __init__(self, folder, tls=False, replicas=1):
        super().__init__(folder, tls)
        self._replicas = replicas

    def set_up(self):
        buses = [free_port() for _ in range(3 * (1 + self._replicas))]
        lines = ["cluster-enabled yes", f"cluster-node-timeout {_HASTY_MS}"]  # It paces gossip too.
        lines += ["cluster-replica-validity-factor 0", "cluster-allow-replica-migration no"]
        self.servers = [self.data_server(*lines, f"cluster-port {bus}") for bus in buses]
        primaries, replicas = self.servers[:3], self.servers[3:]
        self._ids = {server: server.do("CLUSTER", "MYID") for server in self.servers}
        for epoch, server in enumerate(self.servers, 1):
            server.do("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        for server, slots in zip(
            primaries, [(0, 5460), (5461, 10922), (10923, 16383)], strict=True
        ):
            server.do("CLUSTER", "ADDSLOTSRANGE", *slots)
        for at, server in enumerate(self.servers):
            for other, bus in zip(self.servers[:at], buses, strict=False):
                server.do("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        for at, replica in enumerate(replicas):
            settles(
                lambda r=replica, p=primaries[at % 3]: r.do("CLUSTER", "REPLICATE", self._ids[p])
            )
        settles(lambda: all(replica.is_in_step() for replica in replicas))
        for server in self.servers:
            settles(lambda server=server: "cluster_state:ok" in server.do("CLUSTER", "INFO"))
            settles(lambda s=server: s.do("CLUSTER", "NODES").count("slave") == len(replicas))
        self.wait_for_the_silent(_PATIENT_MS)
        hosts = ",".join(map(str, primaries))
        return f"{self.scheme}+cluster://{LOGIN}{hosts}{self.query()}"

    def owner_of(self, key):
        slot = key_slot(key.encode())
        ranges = self.primaries()[0].do("CLUSTER", "SLOTS")
        port = next(owner[1] for first, last, owner, *_ in ranges if first <= slot <= last)
        return next(server for server in self.servers if server.port == port)

    def wait_for_the_silent(self, ms):
        for server in self.servers:
            if server.process.poll() is None:
                server.do("CONFIG", "SET", "cluster-node-timeout", ms)

    @contextlib.contextmanager
    def migrating(self, key):
        """Inside, the key has moved to another primary but its slot has not."""
        slot, source = key_slot(key.encode()), self.owner_of(key)
        target, bystander = (each for each in self.primaries() if each is not source)
        target.do("CLUSTER", "SETSLOT", slot, "IMPORTING", self._ids[source])
        source.do("CLUSTER", "SETSLOT", slot, "MIGRATING", self._ids[target])
        keys = source.do("CLUSTER", "GETKEYSINSLOT", slot, 100)
        source.do(
            "MIGRATE", "127.0.0.1", target.port, "", 0, 30_000, "AUTH", PASSWORD, "KEYS", *keys
        )
        yield
        for server in (target, source, bystander):
            server.do("CLUSTER", "SETSLOT", slot, "NODE", self._ids[target])
