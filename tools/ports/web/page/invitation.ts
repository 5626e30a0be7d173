// The link of an invitation's QR code, `http://ADDRESS:PORT/#code=12345678`: the friend serves this very page.

function codeInLink(): string | undefined {
  return /^#code=(\w+)$/.exec(location.hash)?.[1];
}

/** The options that the link stands for. They fill in the screen that joins a game, and make no call. */
export function invitationOptions(): [name: string, value: string][] {
  const code = codeInLink();
  if (code === undefined || location.host === "") {
    return [];
  }
  const { protocol, host, hostname, port, pathname } = location;
  const address = protocol === "https:" ? `wss://${host}${pathname}` : `${hostname}:${port || "80"}`;
  return [
    ["call", address],
    ["code", code],
  ];
}

/** A friend's next invitation differs only after the `#`, so the browser would not load the page again. */
export function followInvitations(): void {
  addEventListener("hashchange", () => {
    if (codeInLink() !== undefined) {
      location.reload();
    }
  });
}
