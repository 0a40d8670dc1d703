"""A real Slurm controller and two nodes, on loopback ports, in one folder."""
import contextlib
import getpass
import ipaddress
import os
import shutil
import socket
import subprocess
import time

import pytest

CONFIGURATION = """\
ClusterName=test
SlurmctldHost={host}({address})
SlurmctldPort={ports[0]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/none
CredType=cred/none
SlurmUser={user}
SlurmdUser={user}
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool-%n
SlurmctldPidFile={folder}/controller.pid
SlurmdPidFile={folder}/%n.pid
SlurmctldLogFile={folder}/controller.log
SlurmdLogFile={folder}/%n.log
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
KillWait=2
NodeName=node1 NodeHostname={host} NodeAddr={address} Port={ports[1]} CPUs=1
NodeName=node2 NodeHostname={host} NodeAddr={address} Port={ports[2]} CPUs=1
PartitionName=main Nodes=node1,node2 Default=YES State=UP
PartitionName=closed Nodes=node1 State=DOWN
PartitionName=brief Nodes=node1 MaxTime=1 State=UP
"""


def free_ports(address, count):
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(socket.socket()) for _ in range(count)]
        for listener in sockets:
            listener.bind((address, 0))
        return [listener.getsockname()[1] for listener in sockets]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"SLURM_CONF": str(folder / "slurm.conf")}

    def ask(self, *command):
        return subprocess.run(command, env={**os.environ, **self.env}, capture_output=True, text=True).stdout

    def queue(self):
        return self.ask("squeue", "--noheader", "--array", "--format=%i %T").splitlines()

    @contextlib.contextmanager
    def daemon(self, name, *arguments):
        program = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
        assert program, "these tests need the Debian packages slurmctld, slurmd and slurm-client"
        with open(self.folder / "daemons.log", "a") as log:
            process = subprocess.Popen([program, "-D", *arguments], env={**os.environ, **self.env}, cwd=self.folder,
                                       stdout=log, stderr=log)
        try:
            yield
        finally:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    # The daemons listen on the address of the host's name, and with auth/none they obey whoever reaches them.
    host = socket.gethostname()
    address = socket.gethostbyname(host)
    if not ipaddress.ip_address(address).is_loopback:
        pytest.skip(f"{host} is {address}, so a Slurm without authentication would be open to the network")
    cluster = Cluster(tmp_path_factory.mktemp("slurm"))
    (cluster.folder / "slurm.conf").write_text(CONFIGURATION.format(
        host=host.split(".")[0], address=address, ports=free_ports(address, 3), user=getpass.getuser(),
        folder=cluster.folder))
    with cluster.daemon("slurmctld"), cluster.daemon("slurmd", "-N", "node1"), cluster.daemon("slurmd", "-N", "node2"):
        wait_until(lambda: cluster.ask("sinfo", "--noheader", "-p", "main", "--format=%D %t").strip() == "2 idle")
        try:
            yield cluster
        finally:
            cluster.ask("scancel", "--me")
            wait_until(lambda: not cluster.queue())
