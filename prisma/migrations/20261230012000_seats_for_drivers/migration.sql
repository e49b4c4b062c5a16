-- A link is for a team or for one driver. The table is renamed, so every link and feed goes on working.
ALTER TABLE "TeamLink" RENAME TO "PlayerLink";
ALTER TABLE "PlayerLink" RENAME CONSTRAINT "TeamLink_pkey" TO "PlayerLink_pkey";
ALTER TABLE "PlayerLink" RENAME CONSTRAINT "TeamLink_teamId_fkey" TO "PlayerLink_teamId_fkey";
ALTER INDEX "TeamLink_digest_key" RENAME TO "PlayerLink_digest_key";
ALTER TABLE "FeedLink" RENAME COLUMN "teamLinkId" TO "playerLinkId";
ALTER TABLE "FeedLink" RENAME CONSTRAINT "FeedLink_teamLinkId_fkey" TO "FeedLink_playerLinkId_fkey";

ALTER TABLE "PlayerLink" ALTER COLUMN "teamId" DROP NOT NULL, ADD COLUMN "driverId" TEXT;
ALTER TABLE "PlayerLink" ADD CONSTRAINT "PlayerLink_driverId_fkey" FOREIGN KEY ("driverId") REFERENCES "Driver"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "PlayerLink" ADD CHECK (("driverId" IS NULL) <> ("teamId" IS NULL));

ALTER TABLE "Membership" ADD COLUMN "driverId" TEXT;
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_driverId_fkey" FOREIGN KEY ("driverId") REFERENCES "Driver"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Membership" ADD CHECK ("driverId" IS NULL OR "teamId" IS NULL);

ALTER TABLE "Invitation" ADD COLUMN "driverId" TEXT;
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_driverId_fkey" FOREIGN KEY ("driverId") REFERENCES "Driver"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Invitation" ADD CHECK ("driverId" IS NULL OR "teamId" IS NULL);

ALTER TABLE "SignUp" ADD COLUMN "driverId" TEXT;
ALTER TABLE "SignUp" ADD CONSTRAINT "SignUp_driverId_fkey" FOREIGN KEY ("driverId") REFERENCES "Driver"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE UNIQUE INDEX "SignUp_seasonId_driverId_key" ON "SignUp"("seasonId", "driverId");

-- Another player can run the car of a driver with no team.
ALTER TABLE "RoundCar" ADD COLUMN "inAbsentia" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "runById" TEXT;
ALTER TABLE "RoundCar" ADD CONSTRAINT "RoundCar_runById_fkey" FOREIGN KEY ("runById") REFERENCES "Driver"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
