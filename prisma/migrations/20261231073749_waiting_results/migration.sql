-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "bayId" TEXT;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_bayId_fkey" FOREIGN KEY ("bayId") REFERENCES "League"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
