import { call, type ResponseOf } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { useWrite } from "../../data/use-write";
import { useViewer } from "../../data/viewer";
import { t } from "../../language/words";
import { Loaded } from "../../ui/Loaded";
import { AccountFields, BLANK_ACCOUNT } from "./AccountFields";
import { FormPage } from "./FormPage";
import { SecretLink } from "./SecretLink";
import { seatText } from "./seat-text";

export function JoinPage(): ReactNode {
  const viewer = useViewer();
  return (
    <SecretLink preview={(secret) => call("POST /invitations/preview", { body: { secret } })}>
      {(offer, secret) => (
        <Loaded query={viewer}>
          {({ account }) => <Join offer={offer} secret={secret} as={account?.name} />}
        </Loaded>
      )}
    </SecretLink>
  );
}

interface Props {
  offer: ResponseOf<"POST /invitations/preview">;
  secret: string;
  /** The name of the account that is signed in, if one is. */
  as?: string;
}

function Join({ offer, secret, as }: Props): ReactNode {
  const [account, setAccount] = useState(BLANK_ACCOUNT);
  const navigate = useNavigate();
  const join = useWrite(
    () => call("POST /invitations/acceptances", { body: { secret, account: as ? undefined : account } }),
    ({ leagueId }) => navigate(`/leagues/${leagueId}`, { replace: true }),
  );
  const signIn = (
    <Link to="/sign-in" state={{ from: `/join#${secret}` }}>
      {t("access.signAccountYou")}
    </Link>
  );
  return (
    <FormPage
      title={t("access.joinLeague", { league: offer.league })}
      lead={t("access.yourInvitation", { seat: seatText(offer.role, offer.team ?? offer.driver) })}
      write={join}
      submitLabel={as ? t("access.joinAs", { as }) : t("access.createMyAccount")}
      footnote={!as && signIn}
    >
      {!as && <AccountFields value={account} onChange={setAccount} />}
    </FormPage>
  );
}
